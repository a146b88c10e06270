#pragma once

#include <cstddef>
#include <vector>

#include "space/geometry.hpp"
#include "view/palette.hpp"

namespace clew {

/// Every cell's polygon, as shaders/mesh_table.glsl reads it. Four numbers make a texel.
///
///   each cell   its centre's x and y, its first side, and its sides' ports + 256 x its layer
///   each side   from and to, and then its cell, its port, the cell beyond it or -1, and the port
///               back + 8 if the cell lies against it + 16 if only a tunnel leads there
class Mesh {
 public:
  static constexpr std::size_t kTextureWidth = 2048;

  explicit Mesh(const Space& space);

  const Grid& grid() const { return grid_; }
  std::size_t sideCount() const { return sideCount_; }
  /// Padded to whole rows.
  const std::vector<float>& numbers() const { return numbers_; }

 private:
  Grid grid_;
  std::size_t sideCount_ = 0;
  std::vector<float> numbers_;
};

/// How much narrower than on squares a corridor must be, to fit through a space's sides.
double corridorShareOf(const Space& space);
/// Of one of LayoutMarks' groups.
Colour colourOfMarks(const Space& space, std::size_t group, const Palette& palette);

}  // namespace clew
