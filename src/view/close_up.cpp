#include "view/close_up.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "space/compass.hpp"

namespace clew {
namespace {

/// A pixel's shader also reads the neighbours of its cell.
constexpr double kPadding = 3;

std::uint32_t clampedTo(double value, std::uint32_t most) {
  return static_cast<std::uint32_t>(std::clamp<double>(value, 0, most));
}

CloseUp::Texel outsideTexel(const Space& space, Cell cell, const Painter& painter) {
  const std::optional<Colour> colour = painter.outside();
  if (!colour) return {};
  const PortSet alike =
      space.portsWhere(cell, [&](Cell other) { return painter.isOutside(other); });
  return {CellState(alike.bits()).opened().bits() |
              std::uint32_t{Paint::Fill} << CloseUp::Texel::kPaintShift | CloseUp::Texel::kExists,
          *colour};
}

}  // namespace

void CloseUp::chooseRectangle(const Space& space, Box visible) {
  const Point from = visible.origin / space.info().pitch;
  const Point to = visible.end() / space.info().pitch;
  const auto [width, height] = space.size();
  first_ = {clampedTo(from.x - kPadding, width) & ~1U, clampedTo(from.y - kPadding, height) & ~1U};
  rows_.assign(clampedTo(to.y + kPadding, height) - first_.y,
               {first_.x, clampedTo(to.x + kPadding, width) - first_.x});
}

void CloseUp::chooseRings(const Space& space, Box visible) {
  const Point from = visible.origin - extentOf(space) * 0.5;
  const Point to = from + visible.size;
  const double nearest = lengthOf({std::clamp(0.0, from.x, to.x), std::clamp(0.0, from.y, to.y)});
  const double middle = turnOf(from + to);
  double farthest = 0;
  double spread = 0;
  for (const Point corner : {from, to, Point{from.x, to.y}, Point{to.x, from.y}}) {
    farthest = std::max(farthest, lengthOf(corner));
    spread = std::max(spread, std::abs(std::remainder(turnOf(corner) - middle, 1)));
  }
  if (nearest < kPadding) spread = 0.5;

  first_ = {0, clampedTo(nearest - kPadding, space.rowCount())};
  rows_.clear();
  for (auto ring = first_.y; ring < clampedTo(farthest + kPadding, space.rowCount()); ++ring) {
    const std::uint32_t length = space.rowLength(ring);
    const double first = (middle - spread + 1) * length - kPadding + 3.0 * length;
    rows_.push_back({static_cast<std::uint32_t>(first) % length,
                     clampedTo(2 * (spread * length + kPadding) + 1, length)});
  }
}

void CloseUp::gather(const Maze& maze, Box visible, const Painter& painter,
                     const PathLine& pathLine) {
  const Space& space = maze.space();
  const bool polar = space.has(Capability::Rings);
  polar ? chooseRings(space, visible) : chooseRectangle(space, visible);
  fillRows(maze, painter, polar);
  layPathLine(space, visible, painter, pathLine);
}

void CloseUp::gatherAll(const Maze& maze, const Painter& painter, const PathLine& pathLine) {
  const Space& space = maze.space();
  first_ = {};
  rows_.clear();
  for (std::uint32_t y = 0; y < space.rowCount(); ++y) rows_.push_back({0, space.rowLength(y)});
  fillRows(maze, painter, false);
  layPathLine(space, {{0, 0}, extentOf(space)}, painter, pathLine);
}

void CloseUp::fillRows(const Maze& maze, const Painter& painter, bool listsRings) {
  const Space& space = maze.space();
  std::uint32_t total = listsRings ? size().height : 0;
  for (Row& row : rows_) {
    row.offset = total;
    total += row.count;
  }
  texels_.resize((total / kTextureWidth + 1) * kTextureWidth);

  for (std::uint32_t y = 0; y < rows_.size(); ++y) {
    const Row row = rows_[y];
    const Cell start = space.rowStart(first_.y + y);
    const std::uint32_t length = space.rowLength(first_.y + y);
    if (listsRings) {
      const auto doublings = static_cast<std::uint32_t>(std::countr_zero(length));
      texels_[y] = {row.offset | doublings << 24, row.first | row.count << 16};
    }
    for (std::uint32_t i = 0; i < row.count; ++i) {
      const std::uint32_t x = row.first + i;
      const Cell cell = start + (x < length ? x : x - length);
      if (painter.isOutside(cell)) {
        texels_[row.offset + i] = outsideTexel(space, cell, painter);
        continue;
      }
      const CellState state = maze.at(cell);
      const Paint paint = painter.paint(cell, state);
      texels_[row.offset + i] = {state.withMark(Mark::None).bits() |
                                     painter.roughness(cell) << Texel::kRoughnessShift |
                                     std::uint32_t{paint.kind} << Texel::kPaintShift |
                                     std::uint32_t{paint.grain} << Texel::kGrainShift |
                                     Texel::kExists | (painter.isInBand(cell) ? Texel::kInBand : 0),
                                 paint.colour | painter.notesOf(cell) << 24};
    }
  }
}

void CloseUp::openBorder(const Maze& maze, Cell cell, bool onPathLine) {
  const Space& space = maze.space();
  const auto lead = [&](Texel& texel, PortSet ports) {
    texel.state |= ports.bits() | (onPathLine ? ports.bits() << Texel::kPathLineShift : 0);
  };
  Texel* texel = find(space, cell);
  if (texel == nullptr || !maze.isOpen(cell)) return;
  if (const std::optional<Port> out = space.outward(cell)) return lead(*texel, {*out});
  for (const Port port : space.ports(cell)) {
    const Texel* other = find(space, space.neighbour(cell, port));
    if (other != nullptr && (other->state & Texel::kExists) == 0) return lead(*texel, {port});
  }
  if (!space.has(Capability::Tiles)) return;

  // Between tiles the border is itself a tile, which takes on the look of the one inside it.
  for (const Port port : {kNorth, kSouth, kWest, kEast}) {
    const Cell rock = space.neighbour(cell, port);
    Texel* gap = find(space, rock);
    if (gap == nullptr || !maze.isBorder(rock)) continue;
    constexpr std::uint32_t kArms = 255U | 255U << Texel::kPathLineShift;
    *gap = {texel->state & ~kArms, texel->colour & 0xffffff};
    lead(*gap, {port, opposite(port)});
    return lead(*texel, {port});
  }
}

CloseUp::Texel* CloseUp::find(const Space& space, Cell cell) {
  const Place place = space.placeOf(cell);
  if (place.y - first_.y >= rows_.size()) return nullptr;
  const Row row = rows_[place.y - first_.y];
  const std::uint32_t index =
      place.x - row.first + (place.x < row.first ? space.rowLength(place.y) : 0);
  return index < row.count ? &texels_[row.offset + index] : nullptr;
}

void CloseUp::layPathLine(const Space& space, Box visible, const Painter& painter,
                          const PathLine& pathLine) {
  const Point padding{kPadding, kPadding};
  const Box padded{visible.origin - padding, visible.size + padding * 2};
  pathLine.forEachWithin(space, padded, 1, [&](std::size_t index, Point /*centre*/) {
    const Cell cell = pathLine.cells[index];
    Texel* texel = find(space, cell);
    if (texel == nullptr) return;
    PortSet arms;
    if (index > 0) arms.add(space.towards(cell, pathLine.cells[index - 1]));
    if (index + 1 < pathLine.cells.size()) arms.add(space.towards(cell, pathLine.cells[index + 1]));
    texel->state |= arms.bits() << Texel::kPathLineShift;
    if (pathLine.kind != PathLine::Walk) return;
    texel->state |= std::uint32_t{Paint::Fill} << Texel::kPaintShift;
    texel->colour = painter.alongWalk(index, pathLine.cells.size());
    // The way by which the last cell was once left is no part of the walk.
    if (index + 1 == pathLine.cells.size())
      texel->state = CellState(texel->state).withoutFrom().bits();
  });
}

}  // namespace clew
