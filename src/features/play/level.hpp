#pragma once

#include <optional>
#include <span>
#include <vector>

#include "features/play/rules.hpp"
#include "maze/spread.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// A cell, and how many moves it is from the nearest of some others.
struct Reach {
  Cell cell;
  U32 moves;
  /// The index of that nearest one.
  std::size_t source;
};
/// All within so many moves, nearest first.
std::vector<Reach> cellsNear(const Maze& maze, std::span<const Cell> sources, U32 moves);

/// What stays the same through a game: the maze, its ways to the goal and its coins. Moves are
/// never diagonal, and terrain is only scenery.
class Level {
 public:
  /// The pane must be carved, and must keep its maze for as long as this lasts.
  Level(const Pane& pane, Rules rules);

  /// Nothing but the maze and its ends is known until this is true.
  bool prepareSome();

  const Pane& pane() const { return *pane_; }
  const Rules& rules() const { return rules_; }
  const Maze& maze() const { return *maze_; }
  const Space& space() const { return maze_->space(); }
  Cell start() const { return start_; }
  Cell goal() const { return goal_; }
  PortSet ways(Cell cell) const { return waysOut(*maze_, cell); }

  /// A shortest way from start to goal, or none.
  std::span<const Cell> solution() const { return solution_; }
  /// True for the cells of every shortest way, if there are several.
  bool isOnSolution(Cell cell) const;
  /// So many cells of a shortest way from a cell to the goal, that cell included.
  std::vector<Cell> wayFrom(Cell cell, std::size_t most) const;

  /// In rising order.
  std::span<const Cell> coins() const { return coins_; }
  /// Those that a drawing has placed.
  std::vector<Cell> drawnEnemies() const;
  /// A stream of its own for each purpose.
  Random random(const std::string& purpose) const;

 private:
  std::vector<Cell> drawnPieces(std::vector<Cell> Drawing::* kind) const;
  void scatterCoins();

  const Pane* pane_;
  Rules rules_;
  const Maze* maze_;
  Cell start_;
  Cell goal_;
  Spread fromStart_;
  Spread fromGoal_;
  std::vector<Cell> solution_;
  std::vector<Cell> coins_;
  bool ready_ = false;
};

}  // namespace clew
