#include "io/read/array_cells.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "io/read/cell_walls.hpp"
#include "io/read/end_hints.hpp"
#include "io/read/symbol_maze.hpp"
#include "io/read/table.hpp"
#include "io/read/usual_symbols.hpp"
#include "maze/tiles.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// A field with more values than this, such as a distance, does not say what kind of tile it is.
constexpr std::size_t kMostValues = 12;
constexpr auto kPlaceFields = std::to_array<std::string_view>(
    {"x", "y", "col", "row", "column", "r", "c", "i", "j", "id", "index", "visited", "isvisited"});

bool isOn(const Json& value) {
  if (value.is_boolean()) return value.get<bool>();
  const std::string text = lowerCased(textOf(value));
  return text == "1" || text == "true" || text == "wall";
}

bool isSwitch(const Json& value) {
  const std::string text = value.is_primitive() ? lowerCased(textOf(value)) : "";
  return text == "0" || text == "1" || text == "true" || text == "false";
}

/// A cell's four switches, which may be its own fields, or those of one of them, or a list.
std::optional<std::uint8_t> switchesOf(const Json& cell,
                                       bool isInner = false) {  // NOLINT(misc-no-recursion)
  unsigned found = 0;
  unsigned bits = 0;
  unsigned index = 0;
  for (auto item = cell.begin(); cell.is_structured() && item != cell.end(); ++item, ++index) {
    const std::optional<unsigned> side =
        cell.is_array() ? std::optional(index) : sideNamed(item.key());
    if (side && *side < 4 && isSwitch(*item)) {
      found |= 1U << *side;
      bits |= (isOn(*item) ? 1U : 0U) << *side;
    } else if (const auto inner =
                   isInner || cell.is_array() ? std::nullopt : switchesOf(*item, true)) {
      return inner;
    }
  }
  return found == 15 && (cell.is_object() || cell.size() == 4)
             ? std::optional(static_cast<std::uint8_t>(bits))
             : std::nullopt;
}

std::string fieldName(const std::string& key) {
  const std::string name = replacedAll(lowerCased(key), "_", "");
  return name.starts_with("is") && name.size() > 4 ? name.substr(2) : name;
}

/// Names tiles that are objects by their fields: {"wall": false, "end": true} is "end".
class ObjectNames {
 public:
  explicit ObjectNames(const CellRows& rows) {
    for (const auto& row : rows) {
      for (const Json* cell : row) {
        for (auto item = cell->begin(); cell->is_object() && item != cell->end(); ++item) {
          std::set<std::string>& seen = values_[item.key()];
          if (seen.size() <= kMostValues && item->is_primitive()) seen.insert(textOf(*item));
        }
      }
    }
  }

  std::string of(const Json& cell) const {
    std::string name;
    std::string cost;
    for (const auto& [key, value] : cell.items()) {
      const std::string word = fieldName(key);
      const std::set<std::string>& seen = values_.at(key);
      if (!value.is_primitive() || value.is_null() || seen.size() > kMostValues ||
          usual::isIn(kPlaceFields, word))
        continue;
      const bool isKind =
          word == "type" || word == "value" || word == "tile" || word == "state" || word == "kind";
      std::string part = textOf(value);
      if (word == "cost" || word == "weight") {
        cost = usual::costIn("~" + part) > 1 ? "~" + part : "";
        continue;
      }
      if (!isKind && isSwitch(value)) {
        const char* opposite = usual::isIn(usual::kFloors, word) && word != "path" ? "wall" : "";
        part = isOn(value) ? word : opposite;
      }
      if (!part.empty() && (isKind || isSwitch(value) || seen.size() > 1))
        name += (name.empty() ? "" : " ") + part;
    }
    return name + cost;
  }

 private:
  std::map<std::string, std::set<std::string>> values_;
};

std::optional<ParsedMaze> traceCellObjects(const CellRows& rows) {
  if (!switchesOf(*rows[0][0])) return std::nullopt;
  CellSides sides(rows[0].size(), rows.size());
  CellSides turned(rows.size(), rows[0].size());
  std::array<std::vector<Place>, 2> ends;
  for (std::uint32_t y = 0; y < sides.height; ++y) {
    for (std::uint32_t x = 0; x < sides.width; ++x) {
      const Json& cell = *rows[y][x];
      const std::optional<std::uint8_t> bits = switchesOf(cell);
      if (!bits)
        refuseFile("The cell at row " + std::to_string(y + 1) + ", column " +
                   std::to_string(x + 1) + " does not give all four of its sides.");
      sides.bits[y * sides.width + x] = turned.bits[x * sides.height + y] = *bits;
      for (auto item = cell.begin(); cell.is_object() && item != cell.end(); ++item) {
        const std::optional<std::size_t> end =
            isOn(*item) && !sideNamed(item.key()) ? endNamed(fieldName(item.key())) : std::nullopt;
        if (end) ends[*end].push_back({x, y});
      }
    }
  }
  // Some programs keep a list of columns.
  const bool isTurned = turned.disagreements() < sides.disagreements();
  ParsedMaze parsed = traceCellSides(isTurned ? turned : sides, "an array");
  for (const std::size_t end : {0U, 1U}) {
    for (const auto [x, y] : ends[end])
      (end == 0 ? parsed.starts : parsed.goals)
          .push_back({placeAsTile(isTurned ? Place{y, x} : Place{x, y}), "", placeText({x, y})});
  }
  return parsed;
}

}  // namespace

bool isCell(const Json& value) {
  return !value.is_array() || (value.size() == 4 && value[0].is_boolean());
}

CellRows rowsByPlace(const Json& list) {
  for (const auto& [across, down] :
       {std::pair{"x", "y"}, {"col", "row"}, {"column", "row"}, {"c", "r"}, {"i", "j"}}) {
    std::map<std::int64_t, std::map<std::int64_t, const Json*>> places;
    for (const Json& cell : list) {
      const Json* x = cell.is_object() ? field(cell, across) : nullptr;
      const Json* y = cell.is_object() ? field(cell, down) : nullptr;
      if (x == nullptr || y == nullptr || !x->is_number_integer() || !y->is_number_integer() ||
          cell.size() == 2)
        break;
      places[y->get<std::int64_t>()][x->get<std::int64_t>()] = &cell;
    }
    CellRows rows;
    for (const auto& [y, row] : places) {
      if (row.size() * places.size() != list.size() || std::min(row.size(), places.size()) < 2)
        break;
      rows.emplace_back();
      for (const auto& [x, cell] : row) rows.back().push_back(cell);
    }
    if (!rows.empty() && rows.size() == places.size()) return rows;
  }
  return {};
}

ParsedMaze traceCellRows(const CellRows& rows, const Corrections& corrections) {
  std::vector<std::size_t> widths;
  widths.reserve(rows.size());
  for (const auto& row : rows) widths.push_back(row.size());
  std::ranges::sort(widths);
  const std::size_t width = widths[widths.size() / 2];
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() != width)
      refuseFile("Row " + std::to_string(y + 1) + " of the array has " +
                 std::to_string(rows[y].size()) + " tiles where the others have " +
                 std::to_string(width) + ".");
  }
  if (std::optional<ParsedMaze> cells = traceCellObjects(rows)) return std::move(*cells);

  const ObjectNames names(rows);
  SymbolRows symbols;
  for (const auto& row : rows) {
    symbols.beginRow();
    for (const Json* cell : row) {
      if (cell->is_number_integer()) {
        symbols.add(std::to_string(cell->get<std::int64_t>()));
      } else {
        symbols.add(
            cell->is_null() ? "" : plainValue(cell->is_object() ? names.of(*cell) : textOf(*cell)));
      }
    }
  }
  Symbols grid = std::move(symbols).finish();
  // An object with nothing to say is a tile all the same, and never a margin.
  grid.isWhole = rows[0][0]->is_object();
  return traceSymbols(std::move(grid), "an array", corrections);
}

}  // namespace clew
