// The sheets of a workbook, which are unpacked in JavaScript.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// A cell that has a value, a fill or a border. Rows and columns count from 0.
struct SheetCell {
  std::uint32_t column;
  std::uint32_t row;
  std::string value;
  /// As 0xRRGGBB.
  std::optional<std::uint32_t> fill;
};

struct Sheet {
  std::string name;
  std::vector<SheetCell> cells;
};

/// Each is {"name", "cells"}, and a cell is [column, row, value, fill].
std::vector<Sheet> sheetsFromJson(const Json& json);

/// Reads the sheet that is most like a maze. A cell's symbol is its value, or else its fill.
ParsedMaze traceWorkbook(const std::vector<Sheet>& sheets, const Corrections& corrections);

}  // namespace clew
