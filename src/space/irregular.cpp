#include "space/irregular.hpp"

#include <array>

#include "base/input_error.hpp"
#include "space/graph_text.hpp"
#include "space/shapes/shapes.hpp"

namespace clew {
namespace {

std::shared_ptr<Tiling> irregularTilingOf(const Grid& grid) {
  constexpr std::array kMakers{makeOctagons,   makeVoronoi,   makeWeave,   makeWrapped,
                               makeWrapped,    makeWrapped,   makeWrapped, makeCube,
                               makeSphere,     makeFloors,    makeFloors,  makeFloors,
                               makeGraphNodes, makeGraphNodes};
  constexpr auto kFirst = static_cast<std::size_t>(Shape::Octagon);
  static_assert(kFirst + kMakers.size() == kShapes.size());
  return kMakers.at(static_cast<std::size_t>(grid.shape) - kFirst)(grid);
}

constexpr IrregularShapes kIrregularShapes{irregularTilingOf, graphFromText};

#ifdef __EMSCRIPTEN__
constinit const IrregularShapes* linkedShapes = nullptr;
#else
constinit const IrregularShapes* linkedShapes = &kIrregularShapes;
#endif

}  // namespace

void linkIrregularShapes() { linkedShapes = &kIrregularShapes; }

const IrregularShapes& irregularShapes() {
  if (linkedShapes == nullptr)
    throw InputError("unloaded", "The code for this shape has not been loaded.");
  return *linkedShapes;
}

}  // namespace clew
