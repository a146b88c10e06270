#include "maze/outline.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "space/compass.hpp"

namespace clew {
namespace {

constexpr U32 kNoPiece = ~U32{0};

bool canBeCarved(const Drawing& drawing, Cell cell) {
  return drawing.isTiled() ? drawing.portsInside(cell) == kOrthogonal : !drawing.isOutside(cell);
}

struct Pieces {
  std::vector<U32> ofCell;
  /// All their cells.
  std::vector<Cell> cells = {};
  U32 count = 0;
};

Pieces piecesOf(const Drawing& drawing) {
  const Space& space = drawing.space();
  Pieces pieces{std::vector<U32>(space.cellCount(), kNoPiece)};
  const auto add = [&](Cell cell) {
    if (pieces.ofCell[cell] != kNoPiece || !canBeCarved(drawing, cell)) return false;
    pieces.ofCell[cell] = pieces.count;
    pieces.cells.push_back(cell);
    return true;
  };
  std::size_t next = 0;
  for (Cell first = 0; first < space.cellCount(); ++first) {
    if (!add(first)) continue;
    for (; next < pieces.cells.size(); ++next) {
      const Cell cell = pieces.cells[next];
      for (const Port port : space.ports(cell)) add(space.neighbour(cell, port));
    }
    ++pieces.count;
  }
  return pieces;
}

/// A tunnel needs rock on both sides, and room to wind.
void takeIn(Drawing& drawing, Cell cell) {
  if (!drawing.isTiled()) return drawing.setOutside(cell, false);
  constexpr std::uint32_t kReach = 2;
  const Space& space = drawing.space();
  const Place middle = space.placeOf(cell);
  for (std::uint32_t y = middle.y - std::min(middle.y, kReach); y <= middle.y + kReach; ++y) {
    for (std::uint32_t x = middle.x - std::min(middle.x, kReach); x <= middle.x + kReach; ++x) {
      if (space.holds({x, y})) drawing.setOutside(space.cellAt({x, y}), false);
    }
  }
}

/// All pieces grow at once, and a bridge goes where two that are not yet joined first meet.
void bridgeOnce(Drawing& drawing, Pieces& pieces) {
  const Space& space = drawing.space();
  std::vector<Cell> grewFrom(space.cellCount(), kNoCell);
  std::vector<U32> joinedTo(pieces.count);
  std::iota(joinedTo.begin(), joinedTo.end(), U32{0});
  const auto groupOf = [&](Cell cell) {
    U32 piece = pieces.ofCell[cell];
    while (joinedTo[piece] != piece) piece = joinedTo[piece] = joinedTo[joinedTo[piece]];
    return piece;
  };
  for (std::size_t next = 0; next < pieces.cells.size(); ++next) {
    const Cell cell = pieces.cells[next];
    for (const Port port : space.ports(cell)) {
      const Cell other = space.neighbour(cell, port);
      if (drawing.isTiled() && space.ports(other) != kOrthogonal) continue;
      if (pieces.ofCell[other] == kNoPiece) {
        pieces.ofCell[other] = pieces.ofCell[cell];
        grewFrom[other] = cell;
        pieces.cells.push_back(other);
      } else if (groupOf(other) != groupOf(cell)) {
        joinedTo[groupOf(other)] = groupOf(cell);
        for (const Cell end : {cell, other}) {
          for (Cell at = end; at != kNoCell; at = grewFrom[at]) takeIn(drawing, at);
        }
      }
    }
  }
}

}  // namespace

std::size_t countPieces(const Drawing& drawing) { return piecesOf(drawing).count; }

void bridgePieces(Drawing& drawing) {
  // A wide bridge can make a new piece out of tiles that were on a rim.
  for (Pieces pieces = piecesOf(drawing); pieces.count > 1; pieces = piecesOf(drawing))
    bridgeOnce(drawing, pieces);
}

bool isOutsideAsTiles(const Drawing& square, Place tile) {
  const Space& space = square.space();
  for (const std::uint32_t y : {(tile.y - 1) / 2, tile.y / 2}) {
    for (const std::uint32_t x : {(tile.x - 1) / 2, tile.x / 2}) {
      if (space.holds({x, y}) && !square.isOutside(space.cellAt({x, y}))) return false;
    }
  }
  return true;
}

}  // namespace clew
