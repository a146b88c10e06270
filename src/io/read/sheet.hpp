#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/read/lines.hpp"

namespace clew {

/// A spreadsheet's cell that has a value or a fill. Rows and columns count from 0.
struct SheetCell {
  std::uint32_t column;
  std::uint32_t row;
  std::string value;
  /// As 0xRRGGBB.
  std::optional<std::uint32_t> fill;
};

/// A sheet as the lines of a table with tabs. If its fills say more than its values, a dark fill
/// becomes a full block.
Lines linesOfSheet(std::vector<SheetCell> cells);

}  // namespace clew
