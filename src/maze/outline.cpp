#include "maze/outline.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace clew {
namespace {

constexpr U32 kNoPiece = ~U32{0};

bool canBeCarved(const Drawing& drawing, Cell cell) {
  return drawing.isTiled() ? drawing.sidesInside(cell) == kOrthogonal : !drawing.isOutside(cell);
}

struct Pieces {
  std::vector<U32> ofCell;
  /// All their cells.
  std::vector<Cell> cells = {};
  U32 count = 0;
};

Pieces piecesOf(const Drawing& drawing) {
  const Grid& grid = drawing.grid();
  Pieces pieces{std::vector<U32>(grid.cellCount(), kNoPiece)};
  const auto add = [&](Cell cell) {
    if (pieces.ofCell[cell] != kNoPiece || !canBeCarved(drawing, cell)) return false;
    pieces.ofCell[cell] = pieces.count;
    pieces.cells.push_back(cell);
    return true;
  };
  std::size_t next = 0;
  for (Cell first = 0; first < grid.cellCount(); ++first) {
    if (!add(first)) continue;
    for (; next < pieces.cells.size(); ++next) {
      const Cell cell = pieces.cells[next];
      for (const Dir dir : grid.sides(cell)) add(grid.neighbour(cell, dir));
    }
    ++pieces.count;
  }
  return pieces;
}

/// A tunnel needs rock on both sides, and room to wind.
void takeIn(Drawing& drawing, Cell cell) {
  if (!drawing.isTiled()) return drawing.setOutside(cell, false);
  constexpr std::uint32_t kReach = 2;
  const Grid& grid = drawing.grid();
  const Place middle = grid.placeOf(cell);
  for (std::uint32_t y = middle.y - std::min(middle.y, kReach); y <= middle.y + kReach; ++y) {
    for (std::uint32_t x = middle.x - std::min(middle.x, kReach); x <= middle.x + kReach; ++x) {
      if (grid.holds({x, y})) drawing.setOutside(grid.cellAt({x, y}), false);
    }
  }
}

/// All pieces grow at once, and a bridge goes where two that are not yet joined first meet.
void bridgeOnce(Drawing& drawing, Pieces& pieces) {
  const Grid& grid = drawing.grid();
  std::vector<Cell> grewFrom(grid.cellCount(), kNoCell);
  std::vector<U32> joinedTo(pieces.count);
  std::iota(joinedTo.begin(), joinedTo.end(), U32{0});
  const auto groupOf = [&](Cell cell) {
    U32 piece = pieces.ofCell[cell];
    while (joinedTo[piece] != piece) piece = joinedTo[piece] = joinedTo[joinedTo[piece]];
    return piece;
  };
  for (std::size_t next = 0; next < pieces.cells.size(); ++next) {
    const Cell cell = pieces.cells[next];
    for (const Dir dir : grid.sides(cell)) {
      const Cell other = grid.neighbour(cell, dir);
      if (drawing.isTiled() && grid.sides(other) != kOrthogonal) continue;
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
  const Grid& grid = square.grid();
  for (const std::uint32_t y : {(tile.y - 1) / 2, tile.y / 2}) {
    for (const std::uint32_t x : {(tile.x - 1) / 2, tile.x / 2}) {
      if (grid.holds({x, y}) && !square.isOutside(grid.cellAt({x, y}))) return false;
    }
  }
  return true;
}

}  // namespace clew
