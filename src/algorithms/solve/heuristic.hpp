#pragma once

#include <algorithm>
#include <cstdint>

#include "algorithms/api/run.hpp"

namespace clew {

/// Estimates the cost from a cell to a target, as the option asks. On every shape the
/// estimate is consistent: it never falls by more than a move costs.
///
/// A straight line is seldom a whole number of units, so that one counts in parts of a unit.
class Heuristic {
 public:
  enum class Kind : std::uint8_t { Grid, Euclidean, RoundedEuclidean, Chebyshev, Zero };

  Heuristic(const Space& space, const Costs& costs, Kind kind, Cell target);
  Heuristic(const Run& run, Cell target);

  /// How many of its numbers make a unit. Multiply a cost by this before adding an estimate to it.
  U32 parts() const { return parts_; }
  double inUnits(Cell cell) const { return 1.0 * (*this)(cell) / parts_; }

  U32 operator()(Cell cell) const {
    if (!alongAxes_) return estimate(cell);
    const U32 width = space_->size().width;
    const U32 y = cell / width;
    const U32 dx = apart(cell - y * width, targetPlace_.x);
    const U32 dy = apart(y, targetPlace_.y);
    return std::max(dx, dy) * costs_->straight() + std::min(dx, dy) * perShorter_;
  }

 private:
  static U32 apart(U32 a, U32 b) { return std::max(a, b) - std::min(a, b); }
  U32 estimate(Cell cell) const;
  U32 straightLine(Place place) const;

  const Space* space_;
  const Costs* costs_;
  Kind kind_;
  Place targetPlace_;
  /// True if it is a sum over the two axes, as the usual heuristics on squares and tiles are.
  bool alongAxes_;
  /// What each move along the shorter axis adds.
  U32 perShorter_ = 0;
  U32 parts_ = 1;
};

inline constexpr Option::Choice kHeuristics[]{
    {"grid", "Manhattan: moves if there were no walls"},
    {"euclidean-exact", "Euclidean: a straight line", {Capability::Lattice}},
    {"euclidean", "Euclidean rounded down: 4.24 counts as 4", {Capability::Lattice}},
    {"chebyshev", "Chebyshev: the longer axis", {Capability::Compass}},
    {"zero", "None"}};
inline constexpr OptionOf<Heuristic::Kind> kHeuristic{
    {.id = "heuristic", .name = "Heuristic", .choices = kHeuristics}};

}  // namespace clew
