#include "io/read/sheet.hpp"

namespace clew {

std::vector<Sheet> sheetsFromJson(const Json& json) {
  std::vector<Sheet> sheets;
  for (const Json& sheet : json) {
    sheets.push_back({sheet.at("name"), {}});
    for (const Json& cell : sheet.at("cells"))
      sheets.back().cells.push_back(
          {cell.at(0), cell.at(1), textOf(cell.at(2)),
           cell.at(3).is_null() ? std::nullopt : std::optional(readColour(cell[3], "fill"))});
  }
  return sheets;
}

}  // namespace clew
