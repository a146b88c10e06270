#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "io/write/worksheet.hpp"

namespace clew {

/// The page's commands for opening and exporting, which it sends from a Worker.
class FileCommands {
 public:
  /// `data` is a file or a picture's pixels, for the commands that take one. Throws an InputError.
  Json command(const Json& request, std::string_view data);
  /// The file that the last command wrote.
  const std::string& output() const { return output_; }

 private:
  Json write(const Json& request);
  Json nextWorksheetMaze();

  std::string output_;
  std::optional<SeedRun> seeds_;
};

}  // namespace clew
