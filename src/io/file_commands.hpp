#pragma once

#include <optional>

#include "base/commands.hpp"
#include "runtime/difficulty.hpp"

namespace clew {

/// The page's commands for opening and exporting, which it sends from a Worker.
class FileCommands {
 public:
  void addCommands(CommandGroup& group);

 private:
  void beginWorksheet(const Json& request);
  Json nextWorksheetMaze();

  std::optional<SeedRun> seeds_;
};

}  // namespace clew
