// The tilings. Each is in a file of its own.
#pragma once

#include <memory>

#include "space/tiling.hpp"

namespace clew {

std::shared_ptr<Tiling> makeSquares(Size size);
std::shared_ptr<Tiling> makeTiles(Size size);
std::shared_ptr<Tiling> makeHexagons(Size size);
std::shared_ptr<Tiling> makeTriangles(Size size);
std::shared_ptr<Tiling> makeRings(Size size);
std::shared_ptr<Tiling> makeOctagons(const Grid& grid);
std::shared_ptr<Tiling> makeVoronoi(const Grid& grid);
std::shared_ptr<Tiling> makeWeave(const Grid& grid);
std::shared_ptr<Tiling> makeWrapped(const Grid& grid);
std::shared_ptr<Tiling> makeCube(const Grid& grid);
std::shared_ptr<Tiling> makeSphere(const Grid& grid);
std::shared_ptr<Tiling> makeFloors(const Grid& grid);
std::shared_ptr<Tiling> makeGraphNodes(const Grid& grid);

std::uint32_t lengthOfRing(std::uint32_t ring);
/// It stops counting once past kMaxCells.
std::uint64_t cellsInRings(std::uint32_t count);

}  // namespace clew
