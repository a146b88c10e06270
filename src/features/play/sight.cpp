#include "features/play/sight.hpp"

#include <utility>

namespace clew {
namespace {

/// In moves: round any corner, and down a straight corridor.
constexpr U32 kNearSight = 3;
constexpr int kFarSight = 9;

}  // namespace

void Sight::see(Cell cell) {
  const auto light = [&](Cell lit) {
    flags_[lit] |= kSeen | kInView;
    inView_.push_back(lit);
  };
  light(cell);
  const Grid& grid = level_->grid();
  if (grid.shape() != Shape::Tile) return;
  // The rock round a tile is its walls.
  const auto [x, y] = grid.placeOf(cell);
  for (const Dir dir : kOrthogonal | kDiagonal) {
    const Place place{x + static_cast<std::uint32_t>(columnStep(dir)),
                      y + static_cast<std::uint32_t>(rowStep(dir))};
    if (grid.holds(place) && !level_->maze().isOpen(grid.cellAt(place))) light(grid.cellAt(place));
  }
}

void Sight::moveTo(Cell cell) {
  const Grid& grid = level_->grid();
  flags_[cell] |= kTrodden;
  for (const Cell before : std::exchange(inView_, {})) flags_[before] &= kTrodden | kSeen;
  for (const Reach& near : cellsNear(level_->maze(), {&cell, 1}, kNearSight)) see(near.cell);
  for (Dir dir : level_->ways(cell)) {
    Cell along = cell;
    for (int moves = 0; moves < kFarSight && level_->ways(along).has(dir); ++moves) {
      along = grid.neighbour(along, dir);
      see(along);
      dir = grid.straightest(along, dir, grid.outlineOf(along));
    }
  }
}

}  // namespace clew
