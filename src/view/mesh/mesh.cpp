#include "view/mesh/mesh.hpp"

#include <array>

#include "space/compass.hpp"

namespace clew {

Mesh::Mesh(const Space& space) : grid_(space.grid()) {
  const auto add = [this](double a, double b, double c, double d) {
    for (const double number : {a, b, c, d}) numbers_.push_back(static_cast<float>(number));
  };
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const Point centre = centreOf(space, cell);
    const PortSet sides = space.outlineOf(cell);
    const std::uint32_t layer = space.placeOf(cell).y / space.size().height;
    add(centre.x, centre.y, static_cast<double>(sideCount_), sides.bits() + 256.0 * layer);
    sideCount_ += sides.size();
  }
  numbers_.reserve(numbers_.size() + 4 * (2 * sideCount_ + kTextureWidth));
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    for (const Port port : space.outlineOf(cell)) {
      const Segment side = segmentOf(space, cell, port);
      add(side.from.x, side.from.y, side.to.x, side.to.y);
      const Cell beside = cellBeside(space, cell, port);
      const double against = beside == kNoCell ? 0 : 8;
      if (space.ports(cell).has(port)) {
        add(cell, indexOf(port), space.neighbour(cell, port),
            indexOf(space.back(cell, port)) + against);
      } else {
        const bool isBridge = grid_.weave > 0 && beside != kNoCell;
        add(cell, indexOf(port), isBridge ? beside : -1.0,
            indexOf(opposite(port)) + against + (isBridge ? 16 : 0));
      }
    }
  }
  numbers_.resize((numbers_.size() / 4 / kTextureWidth + 1) * kTextureWidth * 4);
}

double corridorShareOf(const Space& space) {
  switch (space.shape()) {
    case Shape::Weave:
    case Shape::Sphere: return 0.8;
    case Shape::Octagon: return 0.9;
    case Shape::Voronoi:
    case Shape::HexFloors: return 0.72;
    default: return 1;
  }
}

Colour colourOfMarks(const Space& space, std::size_t group, const Palette& palette) {
  constexpr std::array kRoles{Palette::Frontier, Palette::Water, Palette::Early, Palette::ActiveEnd,
                              Palette::Path,     Palette::Late,  Palette::Line};
  return palette[space.grid().floors > 1 ? Palette::Line : kRoles[group % kRoles.size()]];
}

}  // namespace clew
