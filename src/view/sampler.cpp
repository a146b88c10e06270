#include "view/sampler.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// The column or row at a coordinate. Tile mazes repeat every two tiles, so there odd and even
/// points take odd and even tiles: any two together then average the lattice away, leaving no
/// moire.
std::uint32_t indexAt(const Space& space, double units, std::uint32_t count, std::uint32_t point) {
  const auto index = static_cast<std::uint32_t>(std::clamp(units, 0.0, count - 1.0));
  if (!space.has(Capability::Tiles) || index % 2 == point % 2) return index;
  return index + 1 < count ? index + 1 : index - 1;
}

/// As turnOf(), to a tenth of a cell in the largest grid, and several times quicker.
float roughTurn(float x, float y) {
  const float across = std::abs(x);
  const float along = std::abs(y);
  const float slope = std::min(across, along) / std::max({across, along, 1e-6F});
  const float square = slope * slope;
  // Hastings' polynomial for the arctangent, in turns.
  const float eighth =
      slope * (0.15913362F +
               square * (-0.05256880F +
                         square * (0.02867033F + square * (-0.01354934F + square * 0.00331601F))));
  const float quarter = across > along ? 0.25F - eighth : eighth;
  const float half = y > 0 ? 0.5F - quarter : quarter;
  return x < 0 ? 1 - half : half;
}

}  // namespace

Sampler::Sampler(const Space& space, Box box, Size points)
    : spacing_(box.size / Point{1.0 * points.width, 1.0 * points.height}),
      columns_(points.width),
      cells_(points.width) {
  first_ = box.origin + spacing_ * 0.5;
  for (std::uint32_t i = 0; i < points.width; ++i) {
    const double units = (first_.x + i * spacing_.x) / space.info().pitch.x;
    columns_[i] = indexAt(space, units, space.size().width, i);
  }
}

std::span<const Cell> Sampler::line(const Space& space, std::uint32_t index) {
  const double y = first_.y + index * spacing_.y;
  if (space.has(Capability::Rings)) {
    lineOfRings(space, y);
  } else {
    const double units = y / space.info().pitch.y;
    const Cell start = space.rowStart(indexAt(space, units, space.rowCount(), index));
    std::ranges::transform(columns_, cells_.begin(), [start](Cell x) { return start + x; });
  }
  return cells_;
}

void Sampler::lineOfRings(const Space& space, double y) {
  const Point centre = extentOf(space) * 0.5;
  const auto down = static_cast<float>(y - centre.y);
  const auto left = static_cast<float>(first_.x - centre.x);
  const auto spacing = static_cast<float>(spacing_.x);
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const float across = left + static_cast<float>(i) * spacing;
    const auto ring =
        static_cast<std::uint32_t>(std::rint(std::sqrt(across * across + down * down)));
    cells_[i] = kNoCell;
    if (ring >= space.rowCount()) continue;
    const std::uint32_t length = space.rowLength(ring);
    const auto x = static_cast<std::uint32_t>(roughTurn(across, down) * static_cast<float>(length));
    cells_[i] = space.rowStart(ring) + std::min(x, length - 1);
  }
}

}  // namespace clew
