#include "features/play/sight.hpp"

#include <utility>

#include "space/compass.hpp"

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
  const Space& space = level_->space();
  if (!space.has(Capability::Tiles)) return;
  // The rock round a tile is its walls.
  const auto [x, y] = space.placeOf(cell);
  for (const Port port : kOrthogonal | kDiagonal) {
    const Place place{x + static_cast<std::uint32_t>(columnStep(port)),
                      y + static_cast<std::uint32_t>(rowStep(port))};
    if (space.holds(place) && !level_->maze().isOpen(space.cellAt(place)))
      light(space.cellAt(place));
  }
}

void Sight::moveTo(Cell cell) {
  const Space& space = level_->space();
  flags_[cell] |= kTrodden;
  for (const Cell before : std::exchange(inView_, {})) flags_[before] &= kTrodden | kSeen;
  for (const Reach& near : cellsNear(level_->maze(), {&cell, 1}, kNearSight)) see(near.cell);
  for (Port port : level_->ways(cell) - stairsOf(space, cell)) {
    Cell along = cell;
    for (int moves = 0; moves < kFarSight && level_->ways(along).has(port); ++moves) {
      along = space.neighbour(along, port);
      see(along);
      port = space.straightest(along, port, space.outlineOf(along));
    }
  }
}

}  // namespace clew
