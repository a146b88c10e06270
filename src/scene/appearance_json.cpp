#include "scene/appearance_json.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr int kThinnestWall = 2;
constexpr int kThickestWall = 80;
constexpr std::uint32_t kLargestCell = 200;

constexpr std::array kColours{std::pair{"wall", &Appearance::wall},
                              std::pair{"floor", &Appearance::floor},
                              std::pair{"path", &Appearance::path}};

std::optional<Size> readCell(const Json& value) {
  if (value == "fit") return std::nullopt;
  const std::vector<std::uint32_t> sides = sidesIn(textOf(value));
  const auto fits = [](std::uint32_t side) { return side >= 1 && side <= kLargestCell; };
  if (!sides.empty() && sides.size() <= 2 && std::ranges::all_of(sides, fits)) {
    return Size{sides.front(), sides.back()};
  }
  throw InputError(
      "cell", R"(The cell must be "fit", or a width and a height in pixels from 1 to )" +
                  std::to_string(kLargestCell) + ", such as 24x16, not " + quoted(value) + ".");
}

}  // namespace

Style usualStyleOf(const Blueprint& blueprint) {
  if (blueprint.problem != nullptr) return Style::Block;
  // Corridors would hide the outlines of these cells, which are what sets them apart.
  const bool showsCells = blueprint.shape == Shape::Octagon || blueprint.shape == Shape::Voronoi;
  return showsCells ? Style::Thin : Style::Corridor;
}

Appearance appearanceFromJson(const Json& scene, Style usual) {
  Appearance look;
  look.style = usual;
  look.showVisited = switchField(scene, "visited", true);
  if (const Json* style = field(scene, "style")) {
    look.style = static_cast<Style>(readChoice(*style, "style", "style", idsOf(kStyles)));
  }
  if (const Json* thickness = field(scene, "thickness")) {
    look.thickness = readNumber(*thickness, "thickness", kThinnestWall, kThickestWall);
  }
  for (const auto& [name, colour] : kColours) {
    if (const Json* value = field(scene, name)) look.*colour = readColour(*value, name);
  }
  if (const Json* cell = field(scene, "cell")) look.cell = readCell(*cell);
  look.arrows = switchField(scene, "arrows", false);
  look.openings = switchField(scene, "openings", false);
  return look;
}

Json appearanceToJson(const Appearance& appearance) {
  Json json{{"visited", appearance.showVisited},
            {"style", kStyles[static_cast<std::size_t>(appearance.style)].id}};
  if (appearance.thickness) json["thickness"] = *appearance.thickness;
  for (const auto& [name, member] : kColours) {
    if (const auto colour = appearance.*member) json[name] = colourText(*colour);
  }
  const auto& cell = appearance.cell;
  json["cell"] = cell ? std::to_string(cell->width) + "x" + std::to_string(cell->height) : "fit";
  json["arrows"] = appearance.arrows;
  json["openings"] = appearance.openings;
  return json;
}

}  // namespace clew
