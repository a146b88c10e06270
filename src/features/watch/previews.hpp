#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/commands.hpp"
#include "runtime/timeline.hpp"
#include "view/screen.hpp"

namespace clew {

/// The tiny mazes that are carved or solved in the menus.
class Previews {
 public:
  /// In pixels: a tile each, or three to a cell with its wall.
  static constexpr Size kSize{28, 19};

  /// Opaque pixels of a generator, a solver or a problem, `share` of the way through its run. They
  /// last until the next call.
  std::span<const Colour> paint(const std::string& id, double share, const Palette& palette);

 private:
  Timeline& timelineOf(const std::string& id);

  std::map<std::string, Timeline> timelines_;
  /// The phase that each shows, and how far.
  std::map<std::string, Moment> lengths_;
  std::vector<Colour> pixels_;
};

void addPreviewCommands(CommandGroup& group, const Screen& screen);

}  // namespace clew
