#include "algorithms/solve/heuristic.hpp"

#include <bit>
#include <limits>

#include "base/whole_root.hpp"

namespace clew {
namespace {

/// The most parts to a unit at which any f in the grid fits a word, even with A*'s largest weight.
U32 finestParts(const Space& space, const Costs& costs) {
  const std::uint64_t moves =
      std::uint64_t{10} * space.cellCount() * (costs.hasTerrain() ? Costs::kDearestTerrain : 1) +
      std::uint64_t{100} * (space.size().width + space.size().height);
  const std::uint64_t room = std::numeric_limits<U32>::max() / (moves * costs.diagonal());
  return std::max<U32>(std::bit_floor(static_cast<U32>(room)), 1);
}

/// Fewer, since a user's estimate may be far more than any true one.
U32 partsOfTable(const Space& space, const Costs& costs) {
  if (space.graph() != nullptr) return costs.straight() > 1 ? 1 : 10;
  return std::clamp<U32>(finestParts(space, costs) / 16, 1, 1024);
}

}  // namespace

Heuristic::Heuristic(const Space& space, const Costs& costs, Kind kind,
                     std::span<const Cell> targets)
    : space_(&space),
      costs_(&costs),
      kind_(kind),
      targetCount_(targets.size()),
      alongAxes_((kind == Kind::Grid || kind == Kind::Chebyshev) && space.has(Capability::Compass)),
      isSimple_(alongAxes_ && targets.size() == 1) {
  std::ranges::transform(targets, targets_.begin(), [&](Cell cell) { return space.placeOf(cell); });
  if (kind == Kind::Grid)
    perShorter_ = costs.hasDiagonals() ? costs.diagonal() - costs.straight() : 1;
  if (kind == Kind::Grid && targets.size() == 1) table_ = space.ownEstimatesTo(targets[0]);
  if (kind == Kind::Euclidean) parts_ = finestParts(space, costs);
}

Heuristic::Heuristic(const Run& run, std::span<const Cell> targets)
    : Heuristic(run.space(), run.costs(), run.option(kHeuristic), targets) {
  if (run.estimates().empty()) return;
  // A two-way search has a second table, towards the start.
  table_ = run.isGoal(targets[0]) ? run.estimates() : run.estimates().last(space_->cellCount());
  isSimple_ = false;
  parts_ = partsOfTable(*space_, *costs_);
}

std::vector<U32> Heuristic::tableOf(const Run& run, std::span<const double> estimates) {
  // With A*'s largest weight, this leaves half of a word for g.
  constexpr double kMost = std::numeric_limits<U32>::max() / 200.0;
  const double scale = 1.0 * run.costs().straight() * partsOfTable(run.space(), run.costs());
  std::vector<U32> table;
  table.reserve(estimates.size());
  for (const double estimate : estimates)
    table.push_back(static_cast<U32>(std::min(estimate * scale + 1e-6, kMost)));
  return table;
}

U32 Heuristic::toNearest(Cell cell) const {
  if (!table_.empty()) return table_[cell];
  if (kind_ == Kind::Zero) return 0;
  const Place place = space_->placeOf(cell);
  U32 least = std::numeric_limits<U32>::max();
  for (const Place target : std::span(targets_).first(targetCount_))
    least = std::min(least, between(place, target));
  return least;
}

U32 Heuristic::between(Place from, Place to) const {
  if (alongAxes_) return alongAxes(from, to);
  if (kind_ == Kind::Grid) return space_->distance(from, to);
  const std::uint64_t fourSquares = space_->fourTimesSquaredDistance(from, to);
  const std::uint64_t unit = std::uint64_t{costs_->straight()} * parts_;
  const std::uint64_t twice = wholeRoot(fourSquares * unit * unit);
  return static_cast<U32>((twice + (kind_ == Kind::Euclidean ? 1 : 0)) / 2);
}

}  // namespace clew
