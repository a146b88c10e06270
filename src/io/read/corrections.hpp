#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace clew {

/// Rows or columns at a grid's top, right, bottom and left.
using Edges = std::array<int, 4>;

/// What a person may say about a file when Clew has understood it wrongly.
struct Corrections {
  using Roles = std::vector<std::pair<std::string, std::string>>;

  /// The symbols that are wall, between commas. For a picture, "dark" or "light".
  std::optional<std::string> wall = {};
  /// True for walls between cells, and false for tiles.
  std::optional<bool> asLines = {};
  /// As "x,y".
  std::optional<std::string> start = {};
  std::optional<std::string> goal = {};
  /// Some symbols, each with its role.
  Roles legend = {};
  /// A sheet, a layer or an array, by its name.
  std::optional<std::string> layer = {};
  /// To add, or if negative to take away.
  Edges edges = {};
  std::optional<std::string> encoding = {};
  /// For a graph: whether its edges lead one way, and where to draw nodes that have no places.
  std::optional<bool> isDirected = {};
  std::vector<std::array<double, 2>> places = {};
};

/// From "#=wall,~=5". These throw an InputError.
Corrections::Roles rolesFromText(const std::string& text);
/// From "1,0,-2,0".
Edges edgesFromText(const std::string& text);

}  // namespace clew
