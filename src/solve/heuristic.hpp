#pragma once

#include <cstdint>

#include "clew/algorithm/run.hpp"

namespace clew {

Option heuristicOption();

/// Estimates the cost from a cell to a target, as the `heuristic` option asks. On every shape the
/// estimate is consistent: it never falls by more than a move costs.
class Heuristic {
 public:
  enum class Kind : std::uint8_t { Grid, Euclidean, Chebyshev, Zero };

  Heuristic(const Grid& grid, const Costs& costs, Kind kind, Cell target);
  Heuristic(const Run& run, Cell target);

  Word operator()(Cell cell) const;

 private:
  Word straightLine(Place place) const;

  const Grid* grid_;
  const Costs* costs_;
  Kind kind_;
  Cell target_;
  Place targetPlace_;
};

}  // namespace clew
