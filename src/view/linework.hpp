#pragma once

#include <array>
#include <string>
#include <vector>

#include "scene/presentation.hpp"
#include "view/lens.hpp"
#include "view/painter.hpp"
#include "view/palette.hpp"
#include "view/path_line.hpp"

namespace clew {

/// What a pane's layers draw over its cells. Places and sizes are in the maze's plane.
struct Linework {
  /// Two texels, as shaders/stroke.vert reads them.
  struct Stroke {
    static Stroke between(Point from, Point to, double width, Colour colour) {
      const auto channel = [colour](unsigned shift) {
        return static_cast<float>(colour >> shift & 255) / 255;
      };
      return {{static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x),
               static_cast<float>(to.y)},
              static_cast<float>(width),
              {channel(0), channel(8), channel(16)}};
    }

    std::array<float, 4> ends;
    float width;
    std::array<float, 3> colour;
  };
  struct Label {
    Point centre;
    double height;
    std::string text;
    Palette::Role ink;
  };

  struct Request {
    const Pane* pane;
    Layers layers;
    Box visible;
    /// In CSS pixels. What would be too small to read is left out.
    double cellSize;
    const Palette* palette;
    /// If a flood is on show, its depths are the cells' numbers.
    const Spread* flood;
    /// If a user's code has anything to show on the cells.
    const Commentary* commentary;
    /// A graph is all linework, and so is a path that goes at any angle.
    const Painter* painter;
    PathLine pathLine;

    bool asksForAny() const {
      return !layers.empty() || commentary != nullptr || pane->isAnyAngle() ||
             pane->space().has(Capability::Graph);
    }
  };
  /// The code that draws layers loads on first use, and is handed over as one of these.
  using Maker = Linework (*)(const Request&);

  std::vector<Stroke> strokes;
  std::vector<Label> labels;
};

}  // namespace clew
