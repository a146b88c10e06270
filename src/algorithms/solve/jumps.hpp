// The rules and the bookkeeping of jump point search.
#pragma once

#include <array>
#include <utility>

#include "algorithms/api/run.hpp"
#include "space/compass.hpp"

namespace clew {

/// The rules that pick one path out of those that are equally short: it takes its "leading" moves
/// as early as it can. Those are the diagonal ones, or without diagonals, the vertical ones.
class Jumps {
 public:
  explicit Jumps(Run& run) : run_(&run), maze_(&run.maze()) {
    const bool diagonals = run.costs().hasDiagonals();
    for (const Port port : kOrthogonal | kDiagonal) {
      const bool leads = diagonals ? isDiagonal(port) : rowStep(port) != 0;
      const int turn = leads && diagonals ? 1 : 2;
      (leads ? branches_ : flanks_)[indexOf(port)] = {turned(port, -turn), turned(port, turn)};
    }
  }

  /// The ways worth going after a jump: on, along its branches, and round any corner just passed.
  PortSet waysAfter(Cell tile, Port port) const {
    const PortSet here = maze_->passages(tile);
    const PortSet before = maze_->passages(maze_->space().neighbour(tile, opposite(port)));
    const PortSet corners = (here - before) & flanks_[indexOf(port)];
    PortSet ways = corners | branches_[indexOf(port)] | PortSet{port};
    for (const int way : {-1, 1}) ways.addIf(corners.has(turned(port, 2 * way)), turned(port, way));
    return here & ways;
  }

  /// Begins a scan from a tile for the next jump point. Call scanSome() until it is false.
  void beginScan(Cell tile, Port port) {
    port_ = port;
    end_ = tile;
    offset_ = maze_->space().neighbour(tile, port) - tile;
    moves_ = leads(port) ? 0 : slide(tile, port);
    end_ += moves_ * offset_;
  }
  bool scanSome() {
    if (!leads(port_)) return false;
    if (!maze_->passages(end_).has(port_)) {
      end_ -= std::exchange(moves_, 0) * offset_;
      return false;
    }
    end_ += offset_;
    ++moves_;
    return !isJumpPoint(end_, port_);
  }
  /// The jump point, and the moves to it. If there is none, the scan ends where it began.
  Cell end() const { return end_; }
  U32 moves() const { return moves_; }
  Step takeScanned() { return std::exchange(scanned_, 0) + 1; }

 private:
  bool leads(Port port) const { return !branches_[indexOf(port)].empty(); }

  /// Goes straight on by a move that does not lead, until the goal or a turn that could not have
  /// been made a tile earlier. Returns the moves that took, or 0 if it met rock first.
  U32 slide(Cell tile, Port port) {
    const Cell offset = maze_->space().neighbour(tile, port) - tile;
    const PortSet flanks = flanks_[indexOf(port)];
    U32 moves = 0;
    bool found = false;
    for (PortSet here = maze_->passages(tile); !found && here.has(port); ++moves) {
      tile += offset;
      const PortSet before = std::exchange(here, notice(tile));
      found =
          ((((here - before) & flanks).bits() | static_cast<unsigned>(run_->isGoal(tile))) != 0);
    }
    scanned_ += moves;
    return found ? moves : 0;
  }

  /// After a leading move: true if a path may have to turn here.
  bool isJumpPoint(Cell tile, Port port) {
    const PortSet branches = notice(tile) & branches_[indexOf(port)];
    bool found = run_->isGoal(tile);
    for (const Port branch : branches) found = found || slide(tile, branch) > 0;
    return found;
  }

  /// Shows that a tile was scanned, and returns its passages.
  PortSet notice(Cell tile) {
    const CellState state = maze_->at(tile);
    maze_->set(tile, state.withMarkIfNone(Mark::Noticed));
    return state.passages();
  }

  const Run* run_;
  Maze* maze_;
  /// By direction: the ways that a path may always turn after a leading move, and the two sides of
  /// any other.
  std::array<PortSet, kPortCount> branches_{};
  std::array<PortSet, kPortCount> flanks_{};
  Step scanned_ = 0;
  Port port_{};
  Cell offset_ = 0;
  Cell end_ = 0;
  U32 moves_ = 0;
};

/// For each jump point, the best jump to it so far.
class JumpsTaken {
 public:
  explicit JumpsTaken(Run& run) : run_(&run), sides_(&run.keep<Table>(run.space().cellCount())) {}

  void set(Cell tile, Side origin) {
    sides_->set(tile, origin.cell * kPortCount + indexOf(origin.port));
  }
  Port headingAt(Cell tile) const { return static_cast<Port>((*sides_)[tile] % kPortCount); }

  /// Points the tiles of the jump to a tile back along it, and returns where that jump began.
  Cell lay(Cell tile, bool overwrite) {
    Maze& maze = run_->maze();
    const Cell origin = (*sides_)[tile] / kPortCount;
    const Port back = opposite(headingAt(tile));
    for (; tile != origin && tile != run_->start(); tile = maze.space().neighbour(tile, back)) {
      if (!overwrite && maze.at(tile).hasFrom()) break;
      maze.set(tile, maze.at(tile).withFrom(back));
    }
    return origin;
  }

 private:
  Run* run_;
  Table* sides_;
};

}  // namespace clew
