#include "algorithms/generate/terrain.hpp"

#include <algorithm>

#include "maze/costs.hpp"

namespace clew {
namespace {

constexpr std::uint64_t kUnit = 256;
constexpr std::uint32_t kPlainBelow = 122;
constexpr std::uint32_t kNoisePerCost = 8;

}  // namespace

Terrain::Terrain(const Space& space, Random random)
    : space_(&space),
      key_(scramble(random.next())),
      spacing_(std::max(4U, std::min(space.size().width, space.size().height) / 5)) {}

std::uint32_t Terrain::noise(std::uint64_t x, std::uint64_t y, std::uint64_t period) const {
  const auto corner = [&](std::uint64_t right, std::uint64_t down) {
    return scramble(key_ + ((x / kUnit + right) % period << 32) + y / kUnit + down) >> 56;
  };
  const auto between = [](std::uint64_t a, std::uint64_t b, std::uint64_t at) {
    const std::uint64_t t = at % kUnit;
    const std::uint64_t eased = t * t * (3 * kUnit - 2 * t) / (kUnit * kUnit);
    return (a * (kUnit - eased) + b * eased) / kUnit;
  };
  return static_cast<std::uint32_t>(
      between(between(corner(0, 0), corner(1, 0), x), between(corner(0, 1), corner(1, 1), x), y));
}

std::uint8_t Terrain::costOf(Cell cell) const {
  const Place place = space_->placeOf(cell);
  std::uint64_t period = kMaxCells;
  std::uint64_t x = place.x * kUnit / spacing_ * space_->info().widthOfSevenColumns / 7;
  if (space_->has(Capability::Rings)) {  // The noise must meet itself round each ring.
    period = std::max(3U, 4 * space_->rowCount() / spacing_);
    x = place.x * kUnit * period / space_->rowLength(place.y);
  }
  const std::uint32_t height = noise(x, place.y * kUnit / spacing_, period);
  const std::uint32_t rough = (std::max(height, kPlainBelow) - kPlainBelow) / kNoisePerCost;
  return static_cast<std::uint8_t>(std::min(1 + rough, Costs::kDearestTerrain));
}

}  // namespace clew
