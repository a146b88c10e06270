#include "scene/shape_json.hpp"

#include <algorithm>

#include "base/fields.hpp"
#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr U32 kUsualFloors = 3;
constexpr U32 kUsualWeave = 70;

/// The shape that a field makes of another. Only `wrap` has a choice.
Shape varied(Shape shape, const std::string& name, const Json& value) {
  const ShapeInfo& info = infoOf(shape);
  if (!info.field.empty() && info.field != name)
    throw InputError(
        name, "A maze can have " + name + " or " + std::string(info.field) + ", but not both.");
  std::vector<std::string> bases;
  std::vector<std::string> choices;
  Shape first{};
  for (const ShapeInfo& other : kShapes) {
    if (other.field != name) continue;
    if (std::ranges::count(bases, infoOf(other.base).id) == 0)
      bases.emplace_back(infoOf(other.base).id);
    if (other.base != info.base) continue;
    if (choices.empty()) first = other.shape;
    choices.emplace_back(other.id);
  }
  if (choices.empty())
    throw InputError(name,
                     "The field " + name + " works only on the shape " + alternatives(bases) + ".");
  const std::size_t choice = name == "wrap" ? readChoice(value, name, name, choices) : 0;
  return kShapes[static_cast<std::size_t>(first) + choice].shape;
}

}  // namespace

void readShape(const Json& json, Blueprint& blueprint) {
  Shape& shape = blueprint.shape;
  if (const Json* id = field(json, "shape"))
    shape = kShapes[readChoice(*id, "shape", "shape", idsOf(kShapes))].shape;
  if (const Json* wrap = field(json, "wrap")) shape = varied(shape, "wrap", *wrap);
  const auto readAmount = [&](const std::string& name, int none, int most, U32 usual) {
    const Json* value = field(json, name);
    const bool isImplied = infoOf(shape).field == name;
    if (value == nullptr) return isImplied ? usual : static_cast<U32>(none);
    const int amount = readNumber(*value, name, none, most);
    if (amount != none) shape = varied(shape, name, *value);
    if (amount == none && isImplied) shape = infoOf(shape).base;
    return static_cast<U32>(amount);
  };
  blueprint.floors = readAmount("floors", 1, Grid::kMostFloors, kUsualFloors);
  blueprint.weave = readAmount("weave", 0, 100, kUsualWeave);
}

Json variationToJson(const Blueprint& blueprint) {
  Json json = Json::object();
  if (infoOf(blueprint.shape).field == "wrap") json["wrap"] = infoOf(blueprint.shape).id;
  if (blueprint.floors > 1) json["floors"] = blueprint.floors;
  if (blueprint.weave > 0) json["weave"] = blueprint.weave;
  return json;
}

void requireDrawable(Shape shape, std::string_view blamed) {
  if (infoOf(shape).has(Capability::Regular)) return;
  throw InputError(
      blamed,
      "A drawing can be of squares, tiles, hexagons, triangles or rings, but not of the shape " +
          std::string(infoOf(shape).id) + ".");
}

}  // namespace clew
