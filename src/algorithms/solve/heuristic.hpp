#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/api/run.hpp"

namespace clew {

/// Estimates the cost from a cell to the nearest of some targets, as the option asks. On every
/// shape a built-in estimate is consistent: it never falls by more than a move costs.
///
/// A straight line is seldom a whole number of units, so that one counts in parts of a unit.
class Heuristic {
 public:
  enum class Kind : std::uint8_t { Grid, Euclidean, RoundedEuclidean, Chebyshev, Zero };

  Heuristic(const Space& space, const Costs& costs, Kind kind, std::span<const Cell> targets);
  Heuristic(const Run& run, std::span<const Cell> targets);

  /// A user's estimates, which are in moves, as the run's solver will count them.
  static std::vector<U32> tableOf(const Run& run, std::span<const double> estimates);

  /// How many of its numbers make a unit. Multiply a cost by this before adding an estimate to it.
  U32 parts() const { return parts_; }
  double inUnits(Cell cell) const { return 1.0 * (*this)(cell) / parts_; }

  U32 operator()(Cell cell) const {
    if (!isSimple_) return toNearest(cell);
    const U32 width = space_->size().width;
    const U32 y = cell / width;
    return alongAxes({cell - y * width, y}, targets_[0]);
  }

  /// Whatever its targets, and without any table.
  U32 between(Place from, Place to) const;

 private:
  static U32 apart(U32 a, U32 b) { return std::max(a, b) - std::min(a, b); }
  U32 alongAxes(Place from, Place to) const {
    const U32 dx = apart(from.x, to.x);
    const U32 dy = apart(from.y, to.y);
    return std::max(dx, dy) * costs_->straight() + std::min(dx, dy) * perShorter_;
  }
  [[gnu::noinline]] U32 toNearest(Cell cell) const;

  const Space* space_;
  const Costs* costs_;
  Kind kind_;
  std::array<Place, kMaxGoals> targets_{};
  std::size_t targetCount_;
  /// True if it is a sum over the two axes, as the usual heuristics on squares and tiles are.
  bool alongAxes_;
  /// That, with one target.
  bool isSimple_;
  /// What each move along the shorter axis adds.
  U32 perShorter_ = 0;
  U32 parts_ = 1;
  /// For each cell, if they are a user's or a graph's own.
  std::span<const U32> table_;
};

inline constexpr Option::Choice kHeuristics[]{
    {"grid", "Manhattan: moves if there were no walls"},
    {"euclidean-exact", "Euclidean: a straight line", {Capability::Lattice}, 2},
    {"euclidean", "Euclidean rounded down: 4.24 counts as 4", {Capability::Lattice}},
    {"chebyshev", "Chebyshev: the longer axis", {Capability::Compass}},
    {"zero", "None"}};
inline constexpr OptionOf<Heuristic::Kind> kHeuristic{
    {.id = "heuristic", .name = "Heuristic", .choices = kHeuristics}};

}  // namespace clew
