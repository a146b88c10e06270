#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "step/deadline.hpp"
#include "view/painter.hpp"
#include "view/path_line.hpp"
#include "view/sampler.hpp"

namespace clew {

/// A picture of a maze whose cells are too small to draw one by one. Each pixel averages some cells
/// of a block. It is painted in slices, between which the maze may move on.
class Overview {
 public:
  /// Plans an image of at most `pixelBudget` pixels, none smaller than `finestBlock` units a side,
  /// with `samples` squared in each. That must be 1, 2 or 4.
  void plan(const Space& space, Box visible, double finestBlock, double pixelBudget,
            unsigned samples);
  /// Paints further rows, and then the path line. True once the image is whole.
  bool paintSome(const Maze& maze, const Painter& painter, const PathLine& pathLine,
                 const Palette& palette, const Deadline& deadline);

  /// The part of the plane that the image covers.
  Box box() const { return box_; }
  Size size() const { return size_; }
  std::span<const Colour> pixels() const { return pixels_; }

 private:
  /// Red and blue, and green, with room above each for a pixel's samples to add up.
  struct Sum {
    Colour redBlue;
    Colour green;
  };

  void paintRow(const Maze& maze, const Painter& painter, const Palette& palette);
  void colourLine(std::span<const Cell> cells, const Maze& maze, const Painter& painter,
                  const Palette& palette);
  void laySomePathLine(const Space& space, const PathLine& pathLine, const Palette& palette);

  Box box_{};
  Size size_{};
  double block_ = 1;
  unsigned samples_ = 1;
  Sampler sampler_;
  /// How much of a cell its floor covers, out of 256, by its number of passages.
  std::array<std::uint32_t, kPortCount + 1> coverage_{};
  std::uint32_t nextRow_ = 0;
  std::size_t nextOnPath_ = 0;
  std::vector<Colour> line_;
  std::vector<Sum> sums_;
  std::vector<Colour> pixels_;
};

}  // namespace clew
