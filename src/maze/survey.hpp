#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "maze/spread.hpp"

namespace clew {

/// Of the part of a maze that can be reached from the start. Lengths are in moves.
struct Statistics {
  U32 cells = 0;
  U32 deadEnds = 0;
  U32 junctions = 0;
  U32 straights = 0;
  U32 turns = 0;
  /// How many passages could be walled up without cutting anything off.
  U32 loops = 0;
  /// The most moves between two cells. With loops, two sweeps may fall short of it.
  U32 longest = 0;
  U32 solution = 0;
  /// The cells of the solution that offer more than one way on.
  U32 decisions = 0;

  bool operator==(const Statistics&) const = default;
};

struct Statistic {
  std::string_view id;
  std::string_view name;
  U32 Statistics::* member;
  /// Whether it is best read as a share of the cells.
  bool isShare;
};

inline constexpr std::array kStatistics{
    Statistic{"dead_ends", "Dead ends", &Statistics::deadEnds, true},
    Statistic{"junctions", "Junctions", &Statistics::junctions, true},
    Statistic{"straights", "Straights", &Statistics::straights, true},
    Statistic{"turns", "Turns", &Statistics::turns, true},
    Statistic{"loops", "Loops", &Statistics::loops, false},
    Statistic{"longest_path", "Longest path", &Statistics::longest, false},
    Statistic{"solution", "Solution length", &Statistics::solution, false},
    Statistic{"decisions", "Decisions on the way", &Statistics::decisions, false},
};

/// Whether the two ways out of a cell face each other.
bool isStraight(const Space& space, Cell cell, PortSet ways);

/// Takes a maze's statistics, in slices.
class Survey {
 public:
  Survey(const Space& space, Cell start, Cell goal) : Survey(space, start, {&goal, 1}) {}
  /// The solution is to the nearest goal.
  Survey(const Space& space, Cell start, std::span<const Cell> goals)
      : spread_(space, start), goals_(goals.begin(), goals.end()) {}

  /// True once it is done.
  bool takeSome(const Maze& maze);
  /// Whether the solution and its decisions are known, which they are before the rest.
  bool hasSolution() const { return pass_ > Pass::Tracing; }
  bool isDone() const { return pass_ == Pass::Done; }

  const Statistics& statistics() const { return statistics_; }
  /// A shortest path, from the goal back to the start. Empty if there is none.
  const std::vector<Cell>& solution() const { return solution_; }

 private:
  enum class Pass : std::uint8_t { Spreading, Tracing, Counting, Sweeping, Done };

  bool traceSome(const Maze& maze);
  bool countSome(const Maze& maze);

  Pass pass_ = Pass::Spreading;
  Spread spread_;
  std::vector<Cell> goals_;
  Cell cursor_ = kNoCell;
  std::size_t passageEnds_ = 0;
  Statistics statistics_;
  std::vector<Cell> solution_;
};

}  // namespace clew
