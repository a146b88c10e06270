#include "maze/costs.hpp"

#include <limits>
#include <numbers>

namespace clew {

Costs::Costs(const Space& space, bool diagonals, std::vector<std::uint8_t> terrain)
    : terrain_(std::move(terrain)),
      lengths_(space.portCosts()),
      parts_(space.graph() != nullptr ? space.graph()->parts : 1),
      isPlain_(!hasTerrain() && !hasLengths()) {
  if (!diagonals) return;
  // Take the closest convergent of the root at which a path through every cell still fits a word.
  const std::uint64_t dearestPath =
      std::uint64_t{space.cellCount()} * (hasTerrain() ? kDearestTerrain : 1);
  constexpr std::array<std::array<U32, 2>, 5> kConvergents{
      {{12, 17}, {70, 99}, {408, 577}, {2378, 3363}, {13860, 19601}}};
  for (const auto& units : kConvergents) {
    if (dearestPath * units[1] < std::numeric_limits<U32>::max()) units_ = units;
  }
}

std::pair<std::uint64_t, std::uint64_t> Costs::totals(const Space& space,
                                                      std::span<const Cell> path) const {
  if (isUniform()) return {path.empty() ? 0 : path.size() - 1, 0};
  std::array<std::uint64_t, 2> sums{};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Move move = space.between(path[i - 1], path[i]);
    sums[ofPort(move.port) == units_[0] ? 0 : 1] += weightOf(move);
  }
  return {sums[0], sums[1]};
}

std::uint64_t Costs::unitsOf(const Space& space, std::span<const Cell> path) const {
  const auto [straights, diagonals] = totals(space, path);
  return straights * units_[0] + diagonals * diagonal();
}

double Costs::lengthOf(const Space& space, std::span<const Cell> path) const {
  const auto [straights, diagonals] = totals(space, path);
  return static_cast<double>(straights) / parts_ +
         static_cast<double>(diagonals) * std::numbers::sqrt2;
}

}  // namespace clew
