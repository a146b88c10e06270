#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/drawing.hpp"
#include "maze/maze.hpp"
#include "scene/appearance.hpp"
#include "space/geometry.hpp"

namespace clew {

/// A maze as it is printed: lines and fills in its own plane, for SVG, PNG and PDF alike.
struct Artwork {
  static constexpr std::uint32_t kMostCells = 2048 * 2048;

  struct Vertex {
    Point at;
    /// Whether the way here curves round the hub, by less than half a turn.
    bool byArc = false;
  };
  using Path = std::vector<Vertex>;

  struct Layer {
    std::string id;
    /// As 0xRRGGBB.
    std::uint32_t colour;
    /// Of its lines. With 0 its paths are filled, and each goes clockwise.
    double width = 0;
    bool squareEnds = false;
    std::vector<Path> paths = {};
  };

  struct Label {
    Point centre;
    double height;
    std::string text;
  };

  /// Walls are merged into long lines, and open beside a start or goal that is on the border.
  /// Without a look, it is thin black lines on white. Throws an InputError if the maze is too
  /// large.
  Artwork(const Sketch& sketch, std::span<const Cell> solution,
          const std::optional<Appearance>& look = {});

  /// A graph's passages, with its names and costs.
  Artwork(const Maze& maze, Cell start, Cell goal, std::span<const Cell> solution,
          const std::optional<Appearance>& look);
  /// From a space's plane to the artwork's. Only a large graph is made smaller.
  static double scaleOf(const Space& space);
  /// Whether tiles lack a wall along some side, so that only a grid can show how far they go.
  static bool needsGrid(const Drawing& drawing);

  /// The box that a maze on some grid will have. Throws an InputError if it is too large.
  static Box boxOf(const Space& space);

  /// A layer's paths as SVG spells them.
  std::string pathData(const Layer& layer) const;

  /// With a margin.
  Box box;
  Point hub;
  std::uint32_t paper;
  /// From the bottom up.
  std::vector<Layer> layers;
  /// In the colour of the first layer.
  std::vector<Label> labels;
};

/// With at most three decimals.
std::string shortNumber(double number);
/// Starting at the top.
Artwork::Path polygonAt(Point centre, double radius, int corners);
Artwork::Path pathRound(const Space& space, Cell cell);
/// Black, or on dark paper white.
std::uint32_t inkOn(std::uint32_t paper);
/// A regular polygon that is near enough a circle.
Artwork::Path discAt(Point centre, double radius);

}  // namespace clew
