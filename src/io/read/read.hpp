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

namespace clew {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20;

struct Reading {
  /// As sceneFromJson() takes it.
  Json scene;
  std::string understood;
  std::vector<std::string> notices = {};
  /// False for a scene file or a link, which needs no corrections.
  bool wasTraced = false;
  std::string wall = {};
  std::vector<std::string> wallChoices = {};
};

/// These throw an InputError that names the cause. readFile() takes all but workbooks.
Reading readFile(std::string_view bytes, const Corrections& corrections = {});
Reading readPicture(const Pixels& picture, const Corrections& corrections = {});
Reading readSheet(std::vector<SheetCell> cells, const Corrections& corrections = {});

}  // namespace clew
