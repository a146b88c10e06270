// Opens a maze from any format that Clew reads, which it tells by the content alone.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "io/read/ink.hpp"
#include "io/read/parsed_maze.hpp"
#include "io/read/sheet.hpp"
#include "space/graph.hpp"

namespace clew {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20;

struct Reading {
  /// Throws the problem, if there is one.
  Reading checked() &&;

  /// As sceneFromJson() takes it.
  Json scene;
  std::string understood;
  std::vector<std::string> notices = {};
  /// False for a scene file or a link, which needs no corrections.
  bool wasTraced = false;
  /// These are as in ParsedMaze.
  std::vector<LegendRow> legend = {};
  std::vector<std::string> layers = {};
  std::string layer = {};
  std::optional<InputError> problem = {};
  bool isPicture = false;
  bool isEncodingGuessed = false;
  /// If the file is one.
  SharedGraph graph = {};
};

/// These throw an InputError that names the cause, unless there is a maze to show beside it.
/// readFile() takes all but workbooks.
Reading readFile(std::string_view bytes, const Corrections& corrections = {});
Reading readPicture(const Pixels& picture, const Corrections& corrections = {});
Reading readWorkbook(const std::vector<Sheet>& sheets, const Corrections& corrections = {});

}  // namespace clew
