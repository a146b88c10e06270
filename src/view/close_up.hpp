#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "view/painter.hpp"
#include "view/path_line.hpp"

namespace clew {

/// The cells that are in view, ready for shaders/cells.frag. So a frame costs what the screen
/// costs, and no maze is too big for a texture.
class CloseUp {
 public:
  /// `state` is bits 0-16 of the cell's CellState with roughness in place of the mark, and then
  /// these. The top byte of `colour` holds the cell's edge notes.
  struct Texel {
    static constexpr unsigned kRoughnessShift = 8;
    static constexpr unsigned kPathLineShift = 17;
    static constexpr unsigned kPaintShift = 25;
    static constexpr std::uint32_t kExists = 1U << 27;
    static constexpr std::uint32_t kInBand = 1U << 28;
    static constexpr unsigned kGrainShift = 29;

    std::uint32_t state;
    Colour colour;
  };
  /// Texels are packed in one run, folded at this width.
  static constexpr std::size_t kTextureWidth = 1024;

  void gather(const Maze& maze, Box visible, const Painter& painter, const PathLine& pathLine);
  /// For a mesh: each cell's texel has the cell's own number.
  void gatherAll(const Maze& maze, const Painter& painter, const PathLine& pathLine);

  /// Opens the border beside a cell that was gathered, if it is beside the border.
  void openBorder(const Maze& maze, Cell cell, bool onPathLine);

  /// Padded to whole rows of the texture. On `polar` they begin with one for each ring, which holds
  /// {index of its first texel + doublings of its length << 24, first cell + cells gathered << 16}.
  std::span<const Texel> texels() const { return texels_; }
  /// The first column and row, both even so that shapes keep their rhythm. On `polar`, the ring.
  Place first() const { return first_; }
  Size size() const {
    return {rows_.empty() ? 0 : rows_[0].count, static_cast<std::uint32_t>(rows_.size())};
  }
  /// A cell's texel, or null if it was not gathered.
  Texel* find(const Space& space, Cell cell);

 private:
  /// A run of one row's cells. It wraps round on `polar`.
  struct Row {
    std::uint32_t first;
    std::uint32_t count;
    std::uint32_t offset = 0;
  };

  void chooseRectangle(const Space& space, Box visible);
  void chooseRings(const Space& space, Box visible);
  void fillRows(const Maze& maze, const Painter& painter, bool listsRings);
  void layPathLine(const Space& space, Box visible, const Painter& painter,
                   const PathLine& pathLine);

  Place first_{};
  std::vector<Row> rows_;
  std::vector<Texel> texels_;
};

}  // namespace clew
