#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "runtime/timeline.hpp"
#include "view/palette.hpp"

namespace clew {

/// The tiny mazes that carve themselves in the menu of generators.
class Previews {
 public:
  /// In pixels: a tile each, or three to a cell with its wall.
  static constexpr Size kSize{28, 19};

  /// Opaque pixels of a generator, `share` of the way through its run. They last until the next
  /// call.
  std::span<const Colour> paint(const std::string& generator, double share, const Palette& palette);

 private:
  Timeline& timelineOf(const std::string& generator);

  std::map<std::string, Timeline> timelines_;
  std::vector<Colour> pixels_;
};

}  // namespace clew
