#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "clew/step/deadline.hpp"
#include "clew/view/painter.hpp"
#include "clew/view/thread.hpp"

namespace clew {

/// A picture of a maze whose cells are too small to draw one by one. Each pixel averages a block
/// of cells. Samples are jittered, so a lattice turns to fine grain instead of moire.
class Overview {
 public:
  /// Plans an image of at most `pixelBudget` pixels, none smaller than `finestBlock` units a side,
  /// with `samples` squared in each. That must be 1, 2 or 4.
  void plan(const Grid& grid, Box visible, double finestBlock, double pixelBudget,
            unsigned samples);
  /// Paints further rows. True once the image is whole.
  bool paintSome(const Maze& maze, const Painter& painter, const Palette& palette,
                 const Deadline& deadline);
  void layThread(const Grid& grid, const Thread& thread, const Palette& palette);

  /// The part of the plane that the image covers.
  Box box() const { return box_; }
  Size size() const { return size_; }
  std::span<const Colour> pixels() const { return pixels_; }

 private:
  template <typename CellAt>
  void paintRow(const Maze& maze, const Painter& painter, const Palette& palette, CellAt cellAt);

  Box box_{};
  Size size_{};
  double block_ = 1;
  unsigned samples_ = 1;
  std::uint32_t nextRow_ = 0;
  std::vector<Colour> pixels_;
};

}  // namespace clew
