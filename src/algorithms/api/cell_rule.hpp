#pragma once

#include <cstdint>

namespace clew {

/// How a line of pseudocode comes by its cell. Predict asks about the lines that have one of these,
/// and features/lesson turns each into the cells that the line might have had.
enum class CellRule : std::uint8_t {
  /// There is nothing to predict.
  None,
  /// The line leaves no choice.
  Fixed,

  // For generators.
  AnyCell,
  AnyNeighbour,
  UncarvedNeighbour,
  /// Rock beside the tunnel's end that touches no other floor.
  LoneRock,
  AnyFrontier,
  LightestFrontierWall,
  LightestUntriedWall,
  FreePlace,
  GrowingList,
  SidewinderRun,
  DividingWall,
  BlobEdge,
  RoomTile,

  // For solvers.
  FrontOfList,
  LowestG,
  LowestH,
  LowestF,
  /// The lowest f, and of those the lowest g.
  LowestKey,
  FixedMove,
  UnvisitedWay,
  AnyWayButBack,
  UnmarkedPassage,
  Downhill,
  CheapestWay,
  AnyDeadEnd,
};

}  // namespace clew
