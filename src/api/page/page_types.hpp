#pragma once

#include <string>

#include "api/page/workspace.hpp"
#include "features/crossword/build_player.hpp"
#include "io/file_commands.hpp"

namespace clew {

/// The page's types for the commands of all three of its modules.
inline std::string pageTypes() {
  Workspace workspace;
  FileCommands files;
  crossword::BuildPlayer builder;
  files.addTo(workspace.commands());
  builder.addTo(workspace.commands());
  return workspace.commands().types();
}

}  // namespace clew
