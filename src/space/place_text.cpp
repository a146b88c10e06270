#include "space/place_text.hpp"

#include <algorithm>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

/// By its name, in either case, or as # and its number.
Cell nodeFromText(const std::string& text, const std::string& name, const Graph& graph) {
  const auto folded = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  auto node = std::ranges::find(graph.nodes, text, &Graph::Node::name);
  const auto number = static_cast<std::uint64_t>(
      text.starts_with('#') ? numberIn(text.substr(1)).value_or(kNoCell) : kNoCell);
  if (node == graph.nodes.end() && number < graph.nodes.size()) return static_cast<Cell>(number);
  if (node == graph.nodes.end())
    node = std::ranges::find_if(graph.nodes, [&](auto& one) {
      return std::ranges::equal(one.name, text, {}, folded, folded);
    });
  if (node != graph.nodes.end()) return static_cast<Cell>(node - graph.nodes.begin());
  throw InputError(name, "The " + name + " must be the name of a node, such as " +
                             inQuotes(graph.nodes.front().name) + ", not " + inQuotes(text) + ".");
}

}  // namespace

std::string sizeText(Shape shape, Size size) {
  if (infoOf(shape).hasOneSize) return std::to_string(size.width);
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Place placeFromText(const std::string& text, const std::string& name, const Grid& grid) {
  if (grid.graph) return {nodeFromText(text, name, *grid.graph), 0};
  std::string bare = replacedAll(withPlainSpaces(text), "[", "(");
  for (const char* bracket : {"(", ")", "]"}) bare = replacedAll(bare, bracket, " ");
  const std::vector<std::uint32_t> numbers = numbersIn(bare, ',');
  const std::uint32_t rows = grid.size.height;
  const std::uint32_t layers = grid.layerCount();
  const bool isWhole = numbers.size() == 2 || (numbers.size() == 3 && layers > 1);
  const std::uint32_t layer = isWhole && numbers.size() == 3 ? numbers[2] : 0;
  const std::uint32_t columns = grid.rowLength(isWhole ? std::min(numbers[1], rows - 1) : rows - 1);
  if (isWhole && numbers[0] < columns && numbers[1] < rows && layer < layers)
    return {numbers[0], numbers[1] + layer * rows};
  const auto range = [](const char* axis, std::uint32_t count) {
    return axis + (" from 0 to " + std::to_string(count - 1));
  };
  throw InputError(
      name, "The " + name + " must be " +
                (layers > 1 ? "x,y,z with " + range("x", columns) + ", " + range("y", rows) +
                                  " and " + range("z", layers)
                            : "x,y with " + range("x", columns) + " and " + range("y", rows)) +
                ", not " + inQuotes(text) + ".");
}

std::string placeText(Place place) {
  return std::to_string(place.x) + "," + std::to_string(place.y);
}

std::string placeText(const Grid& grid, Place place) {
  if (grid.graph) {
    // In a link, a colon parts one goal from the next.
    const std::string& name = grid.graph->nodes[place.x].name;
    return name.find(':') == std::string::npos ? name : "#" + std::to_string(place.x);
  }
  if (grid.layerCount() == 1) return placeText(place);
  return placeText({place.x, place.y % grid.size.height}) + "," +
         std::to_string(place.y / grid.size.height);
}

std::string placeText(const Space& space, Cell cell) {
  return placeText(space.grid(), space.placeOf(cell));
}

std::string placeName(const Space& space, Cell cell) {
  if (space.graph() != nullptr) return space.graph()->nodes[cell].name;
  return "(" + replacedAll(placeText(space, cell), ",", ", ") + ")";
}

}  // namespace clew
