// Slow, plain graph algorithms that share no code with the ones they check.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "runtime/pane.hpp"

namespace clew::test {

inline constexpr double kUnreachable = std::numeric_limits<double>::infinity();

class Graph {
 public:
  Graph(const Maze& maze, const Costs& costs);
  explicit Graph(const Pane& pane) : Graph(pane.maze(), pane.costs()) {}

  /// By Bellman-Ford. With `byMoves`, every move costs 1.
  std::vector<double> distancesFrom(Cell source, bool byMoves = false) const;
  /// kUnreachable if it crosses a wall.
  double costOf(std::span<const Cell> path) const;

  const std::vector<Cell>& openCells() const { return open_; }
  bool isSymmetric() const;
  bool isConnected() const;
  bool isTree() const { return isConnected() && arcCount_ == 2 * (open_.size() - 1); }
  std::size_t deadEnds() const;

 private:
  struct Arc {
    Cell to;
    double cost;
  };

  double costOf(Cell from, Cell to) const;

  std::vector<std::vector<Arc>> arcs_;
  std::vector<Cell> open_;
  std::size_t arcCount_ = 0;
};

}  // namespace clew::test
