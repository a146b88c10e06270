#include "maze/pen.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace clew {
namespace {

/// No cell or wall fits between two points of a drag that are this close.
constexpr double kSpacing = 0.08;
/// How near a wall's middle the eraser must pass, and how near a cell's to take what stands on it.
constexpr double kEraserReach = 0.36;

/// A cell's sides in order round it, each with the corner that it starts from.
struct Rim {
  Rim(const Space& space, Cell of) : cell(of), ports(portsRound(space, of)) {
    for (const Port port : ports) corners.push_back(segmentOf(space, cell, port).from);
  }
  std::size_t cornerNear(Point at) const {
    const auto nearest =
        std::ranges::min_element(corners, {}, [&](Point corner) { return lengthOf(corner - at); });
    return static_cast<std::size_t>(nearest - corners.begin());
  }

  Cell cell;
  std::vector<Port> ports;
  std::vector<Point> corners;
};

void setWall(Drawing& drawing, Cell cell, Port port, bool stands) {
  if (drawing.portsInside(cell).has(port)) drawing.setWall(cell, port, stands);
}

/// Builds along a cell's rim, the shorter way round, and returns the corner that it ends at.
Point buildTowards(Drawing& drawing, Point corner, Point at) {
  const Rim rim(drawing.space(), cellNear(drawing.space(), at));
  const std::size_t count = rim.ports.size();
  const std::size_t from = rim.cornerNear(corner);
  const std::size_t to = rim.cornerNear(at);
  const bool clockwise = 2 * ((to + count - from) % count) <= count;
  for (std::size_t i = clockwise ? from : to; i != (clockwise ? to : from); i = (i + 1) % count) {
    setWall(drawing, rim.cell, rim.ports[i], true);
  }
  return rim.corners[to];
}

Side sideNear(const Space& space, Point at) {
  const Cell cell = cellNear(space, at);
  const auto distance = [&](Port port) {
    return lengthOf(segmentOf(space, cell, port).middle() - at);
  };
  Port nearest = space.outlineOf(cell).first();
  for (const Port port : space.outlineOf(cell))
    nearest = distance(port) < distance(nearest) ? port : nearest;
  return {cell, nearest};
}

void setListed(std::vector<Cell>& cells, Cell cell, bool listed, std::size_t most) {
  const auto at = std::ranges::lower_bound(cells, cell);
  const bool present = at != cells.end() && *at == cell;
  if (present && !listed) cells.erase(at);
  if (!present && listed && cells.size() < most) cells.insert(at, cell);
}

bool holdsPiece(const Drawing& drawing, Cell cell) {
  return std::ranges::binary_search(drawing.coins, cell) ||
         std::ranges::binary_search(drawing.enemies, cell);
}

void placePiece(Drawing& drawing, Cell cell, Pen::Tool piece) {
  setListed(drawing.coins, cell, piece == Pen::Coin, Drawing::kMostCoins);
  setListed(drawing.enemies, cell, piece == Pen::Enemy, Drawing::kMostEnemies);
}

void paintCell(Sketch& sketch, const Pen& pen, Cell cell) {
  Drawing& drawing = sketch.drawing;
  if (pen.tool >= Pen::Inside) drawing.setOutside(cell, pen.tool == Pen::Outside);
  if (pen.worksOnSides(drawing)) {
    for (const Port port : drawing.portsInside(cell))
      drawing.setWall(cell, port, pen.tool == Pen::Wall);
  } else if (pen.tool <= Pen::Erase && !drawing.isOutside(cell)) {
    drawing.setTile(cell, pen.tool == Pen::Wall ? Drawing::Tile::Rock : Drawing::Tile::Floor);
  }
  if (!drawing.isFloor(cell) || pen.tool == Pen::Erase)
    return placePiece(drawing, cell, Pen::Erase);
  if (pen.tool == Pen::Terrain) drawing.setTerrain(cell, pen.cost);
  if (pen.tool == Pen::Start) sketch.start = cell;
  if (pen.tool == Pen::Goal) sketch.goal = cell;
  if (pen.tool == Pen::Coin || pen.tool == Pen::Enemy) placePiece(drawing, cell, pen.tool);
}

void dab(Sketch& sketch, const Pen& pen, Cell cell) {
  const Space& space = sketch.drawing.space();
  const int reach = pen.paintsAreas() ? pen.width - 1 : 0;  // In half cells.
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Cell near = cellUnder(space, centreOf(space, cell) + Point{0.49 * x, 0.49 * y});
      if (near != kNoCell && x * x + y * y <= reach * reach) paintCell(sketch, pen, near);
    }
  }
}

void dig(Drawing& drawing, Cell from, Cell to) {
  const Space& space = drawing.space();
  while (from != kNoCell && from != to) {
    const PortSet nearer = space.portsWhere(
        from, [&](Cell next) { return space.distance(next, to) < space.distance(from, to); });
    if (nearer.empty()) return;  // The distance is only an estimate.
    const Port port = nearer.first();
    setWall(drawing, from, port, false);
    from = space.neighbour(from, port);
  }
}

/// Takes what the eraser passes over, or through, on a shape with walls.
void erase(Drawing& drawing, const Pen& pen, Cell before, Point at) {
  const Space& space = drawing.space();
  if (cellUnder(space, at) == kNoCell) return;
  const auto [cell, port] = sideNear(space, at);
  const Segment side = segmentOf(space, cell, port);
  const double fromEnds = std::min(lengthOf(side.from - at), lengthOf(side.to - at));
  if (pen.digs) {
    dig(drawing, before, cell);
  } else if (lengthOf(side.middle() - at) < std::min(kEraserReach, fromEnds)) {
    setWall(drawing, cell, port, false);
  }
  if (isNearMiddle(space, at)) placePiece(drawing, cell, Pen::Erase);
}

}  // namespace

bool isNearMiddle(const Space& space, Point at) {
  return lengthOf(centreOf(space, cellNear(space, at)) - at) < kEraserReach;
}

Point cornerNear(const Space& space, Point at) {
  const Rim rim(space, cellNear(space, at));
  return rim.corners[rim.cornerNear(at)];
}

void click(Sketch& sketch, const Pen& pen, Point at) {
  Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  const Cell cell = cellUnder(space, at);
  if (cell == kNoCell) return;

  const bool takesPiece =
      (pen.tool == Pen::Erase && isNearMiddle(space, at) && holdsPiece(drawing, cell)) ||
      (pen.tool == Pen::Coin && std::ranges::binary_search(drawing.coins, cell)) ||
      (pen.tool == Pen::Enemy && std::ranges::binary_search(drawing.enemies, cell));
  if (takesPiece) return placePiece(drawing, cell, Pen::Erase);
  if (pen.worksOnSides(drawing)) {
    const Port port = sideNear(space, at).port;
    return setWall(drawing, cell, port, pen.tool == Pen::Wall && drawing.passages(cell).has(port));
  }
  const bool takesRock = pen.tool == Pen::Wall && pen.width == 1 && !drawing.isFloor(cell);
  dab(sketch, takesRock ? Pen{Pen::Erase} : pen, cell);
}

void drag(Sketch& sketch, const Pen& pen, Point from, Point to) {
  Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  const int samples = static_cast<int>(std::min(lengthOf(to - from) / kSpacing, 1e6)) + 1;
  Point corner = cornerNear(space, from);
  Cell before = kNoCell;
  for (int i = 0; i <= samples; ++i) {
    const Point at = from + (to - from) * (1.0 * i / samples);
    const Cell cell = cellUnder(space, at);
    if (pen.worksOnSides(drawing) && pen.tool == Pen::Wall) {
      corner = buildTowards(drawing, corner, at);
    } else if (pen.worksOnSides(drawing)) {
      erase(drawing, pen, before, at);
    } else if (cell != before && cell != kNoCell) {
      // Through a corner it takes one of the cells beside it too, so that a corridor stays whole.
      if (drawing.isTiled() && before != kNoCell)
        dab(sketch, pen, space.cellAt({space.placeOf(cell).x, space.placeOf(before).y}));
      dab(sketch, pen, cell);
    }
    before = cell;
  }
}

void fill(Sketch& sketch, const Pen& pen, Point at) {
  const Drawing& drawing = sketch.drawing;
  const Space& space = drawing.space();
  const Cell first = cellUnder(space, at);
  if (first == kNoCell || !pen.paintsAreas()) return click(sketch, pen, at);

  const auto isAlike = [&](Cell cell) {
    if (drawing.isOutside(cell) != drawing.isOutside(first)) return false;
    if (pen.tool >= Pen::Inside) return true;
    return drawing.isFloor(cell) == drawing.isFloor(first) &&
           (pen.tool != Pen::Terrain || drawing.terrain(cell) == drawing.terrain(first));
  };
  const bool stopsAtWalls = pen.tool < Pen::Inside && !drawing.isTiled();
  std::vector<bool> reached(space.cellCount());
  std::vector<Cell> area{first};
  reached[first] = true;
  for (std::size_t i = 0; i < area.size(); ++i) {
    for (const Port port : stopsAtWalls ? drawing.passages(area[i]) : space.ports(area[i])) {
      const Cell next = space.neighbour(area[i], port);
      if (reached[next] || !isAlike(next)) continue;
      reached[next] = true;
      area.push_back(next);
    }
  }
  for (const Cell cell : area) {
    if (pen.tool != Pen::Erase || drawing.isTiled()) {
      paintCell(sketch, pen, cell);
      continue;
    }
    // The walls round the area stay.
    for (const Port port :
         space.portsWhere(cell, [&](Cell other) { return static_cast<bool>(reached[other]); })) {
      sketch.drawing.setWall(cell, port, false);
    }
  }
}

}  // namespace clew
