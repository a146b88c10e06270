#include "io/read/arrays.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "io/read/array_cells.hpp"
#include "io/read/end_hints.hpp"
#include "io/read/plain_text.hpp"
#include "io/read/text_body.hpp"
#include "io/read/usual_symbols.hpp"

namespace clew {
namespace {

/// A narrower array is likelier a list of places.
constexpr std::size_t kLeastWidth = 3;
constexpr std::size_t kMostGrids = 1000;
constexpr auto kMazeNames = std::to_array<std::string_view>(
    {"maze", "grid", "map", "level", "board", "cells", "tiles", "layout", "walls"});

struct FoundGrid {
  std::string name;
  /// The objects that it lies in, nearest last.
  std::vector<const Json*> parents;
  /// Either rows of values, or lines of text.
  CellRows rows = {};
  Lines lines = {};
  std::size_t size = 0;
};

/// The length that most have, if enough of them do.
template <typename Rows, typename Length>
std::size_t usualLength(const Rows& rows, Length lengthOf) {
  std::map<std::size_t, std::size_t> counts;
  for (const auto& row : rows) ++counts[lengthOf(row)];
  const auto most = std::ranges::max_element(
      counts, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); });
  return most != counts.end() && 2 * most->second >= std::size(rows) ? most->first : 0;
}

/// The lines of a string or of a list of strings, if they could be a maze.
Lines mazeLinesIn(const Json& value) {
  std::string text;
  for (const Json& item :
       value.is_array() ? std::span(value.get_ref<const Json::array_t&>()) : std::span(&value, 1)) {
    if (!item.is_string()) return {};
    text += item.get_ref<const std::string&>() + '\n';
  }
  if (std::ranges::any_of(
          text, [](char c) { return c >= 0 && c < ' ' && c != '\n' && c != '\r' && c != '\t'; }))
    return {};
  Lines lines = linesOf(text);
  const auto isWordy = [](const Line& line) {
    const std::string word = lowerCased(utf8Of(std::u32string_view(line.text).substr(0, 10)));
    return isProse(line) || word == "true" ||
           (word.size() > 3 &&
            (usual::isIn(usual::kSolid, word) || usual::isIn(usual::kFloors, word)));
  };
  const std::size_t width =
      usualLength(lines, [](const Line& line) { return line.text.size() + line.spacesAfter; });
  const bool fits = lines.size() >= 3 && width >= kLeastWidth &&
                    4 * std::ranges::count_if(lines, isWordy) <= std::ssize(lines);
  return fits ? lines : Lines();
}

/// Rows of cells that are in one flat list, by the width beside it or by their own places.
CellRows rowsOfFlatList(const Json& list, const Json* parent) {
  if (list[0].is_object()) {
    if (CellRows rows = rowsByPlace(list); !rows.empty()) return rows;
  }
  for (const char* name : {"width", "cols", "columns", "w", "WIDTH", "COLS"}) {
    const Json* given = parent == nullptr ? nullptr : field(*parent, name);
    const auto width = static_cast<std::size_t>(
        given == nullptr || !given->is_primitive() ? 0 : numberIn(textOf(*given)).value_or(0));
    if (width < kLeastWidth || list.size() % width != 0 || list.size() < 2 * width ||
        list[0].is_array())
      continue;
    CellRows rows(list.size() / width);
    for (std::size_t i = 0; i < list.size(); ++i) rows[i / width].push_back(&list[i]);
    return rows;
  }
  return {};
}

class GridFinder {
 public:
  explicit GridFinder(const Json& document) : document_(&document) { search(document, ""); }

  std::vector<FoundGrid> grids;

 private:
  void keep(const std::string& name, CellRows rows, Lines lines) {
    const std::size_t size = rows.empty() ? lines.size() * lines[lines.size() / 2].text.size()
                                          : rows.size() * rows[rows.size() / 2].size();
    if (grids.size() < kMostGrids)
      grids.push_back({name, parents_, std::move(rows), std::move(lines), size});
  }

  void search(const Json& value,
              const std::string& name) {  // NOLINT(misc-no-recursion): JSON's depth is limited.
    if (value.is_object()) {
      parents_.push_back(&value);
      for (const auto& [key, inner] : value.items()) search(inner, key.empty() ? name : key);
      parents_.pop_back();
    } else if (Lines lines = mazeLinesIn(value); !lines.empty()) {
      keep(name, {}, std::move(lines));
    } else if (value.is_array() && !value.empty()) {
      CellRows flat = rowsOfFlatList(value, parents_.empty() ? nullptr : parents_.back());
      flat.empty() ? searchList(value, name) : keep(name, std::move(flat), {});
    }
  }

  /// Each run of rows in a list is a grid. In a program, other things may lie between the runs.
  void searchList(const Json& list, const std::string& name) {  // NOLINT(misc-no-recursion)
    const auto cellsOf = [](const Json& row) {
      return row.is_object() && row.size() == 1 ? &row.front() : &row;
    };
    const auto isRow = [&](const Json& item) {
      const Json& row = *cellsOf(item);
      return row.is_array() && !row.empty() && std::ranges::all_of(row, isCell) &&
             mazeLinesIn(row).empty();
    };
    for (auto first = list.begin(); first != list.end();) {
      const auto end = std::find_if_not(first, list.end(), isRow);
      CellRows rows;
      for (auto row = first; row != end; ++row) {
        rows.emplace_back();
        for (const Json& cell : *cellsOf(*row)) rows.back().push_back(&cell);
      }
      const std::size_t width = usualLength(rows, [](const auto& row) { return row.size(); });
      if (rows.size() >= 2 &&
          width >= (&list == document_ && rows.size() == list.size() ? 2 : kLeastWidth))
        keep(name, std::move(rows), {});
      first = end;
      if (first != list.end()) search(*first++, name);
    }
  }

  const Json* document_;
  std::vector<const Json*> parents_;
};

/// The first that it has at any depth, as in a program's main function.
EndHints hintsAnywhere(const Json& value, bool rowFirst) {  // NOLINT(misc-no-recursion)
  EndHints hints = value.is_object() ? hintsIn(value, rowFirst) : EndHints{};
  for (auto inner = value.begin(); value.is_structured() && inner != value.end() && hints.empty();
       ++inner) {
    if (inner->is_structured()) hints = hintsAnywhere(*inner, rowFirst);
  }
  return hints;
}

}  // namespace

std::optional<ParsedMaze> traceArrays(const Json& document, bool isProgram,
                                      const Corrections& corrections) {
  std::vector<FoundGrid> grids = GridFinder(document).grids;
  if (grids.empty()) return std::nullopt;
  const auto likeliest = std::ranges::max_element(grids, {}, [](const FoundGrid& grid) {
    return std::pair(grid.size, usual::isIn(kMazeNames, lowerCased(grid.name)));
  });
  std::vector<std::string> names;
  names.reserve(grids.size());
  for (const FoundGrid& grid : grids) names.push_back(grid.name);
  const std::size_t chosen =
      chooseLayer(names, static_cast<std::size_t>(likeliest - grids.begin()), corrections);
  FoundGrid& grid = grids[chosen];
  ParsedMaze parsed = grid.rows.empty() ? tracePlainText(std::move(grid.lines), corrections)
                                        : traceCellRows(grid.rows, corrections);
  noteLayers(parsed, std::move(names), chosen, "grids");

  EndHints hints;
  for (auto parent = grid.parents.rbegin(); parent != grid.parents.rend() && hints.empty();
       ++parent)
    hints = hintsIn(**parent, isProgram);
  markHints(parsed,
            hints.empty() && grids.size() == 1 ? hintsAnywhere(document, isProgram) : hints);
  return parsed;
}

}  // namespace clew
