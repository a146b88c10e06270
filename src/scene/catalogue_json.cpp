#include <array>

#include "algorithms/api/own.hpp"
#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "scene/catalogue.hpp"
#include "scene/scene.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Json shapeIds(Capabilities needs) {
  Json ids = Json::array();
  for (const ShapeInfo& info : kShapes) {
    if (info.meets(needs)) ids.push_back(info.id);
  }
  return ids;
}

Json optionJson(const Option& option) {
  Json json{{"id", option.id}, {"name", option.name}};
  if (option.choices.empty()) {
    json["default"] = numberOf(option.fallback, option.parts);
    json["min"] = numberOf(option.least, option.parts);
    json["max"] = numberOf(option.most, option.parts);
    json["step"] = numberOf(1, option.parts);
    return json;
  }
  json["default"] = option.choices[static_cast<std::size_t>(option.fallback)].id;
  for (const Option::Choice& choice : option.choices) {
    json["choices"].push_back(
        {{"id", choice.id}, {"name", choice.name}, {"shapes", shapeIds(choice.needs)}});
  }
  return json;
}

Json registryJson(std::span<const Algorithm> registry) {
  constexpr std::array kGuarantees{"connected",    "perfect",  "uniform",  "finds-path",
                                   "fewest-moves", "shortest", "cheapest", "none"};
  Json list = Json::array();
  for (const Algorithm& algorithm : registry) {
    Json json{{"id", algorithm.id},
              {"name", algorithm.name},
              {"family", algorithm.family},
              {"summary", algorithm.summary},
              {"cost", algorithm.cost},
              {"rival", algorithm.rival},
              {"estimates", algorithm.estimates},
              {"replans", algorithm.replans},
              {"guarantee", kGuarantees[static_cast<std::size_t>(algorithm.guarantee)]},
              {"mayGiveUp", algorithm.mayGiveUp},
              {"needsWholeGrid", algorithm.needsWholeGrid},
              {"shapes", shapeIds(algorithm.needs)},
              {"options", Json::array()},
              {"key", Json::array()},
              {"pseudocode", Json::array()}};
    for (const CodeLine& line : algorithm.pseudocode) json["pseudocode"].push_back(line.text);
    for (const Option& option : algorithm.options) json["options"].push_back(optionJson(option));
    for (const KeyEntry& entry : algorithm.key) {
      json["key"].push_back({{"swatch", entry.swatch}, {"meaning", entry.meaning}});
    }
    list.push_back(std::move(json));
  }
  return list;
}

}  // namespace

Json catalogueJson() {
  Json json{{"shapes", Json::array()},
            {"generators", registryJson(generators())},
            {"solvers", registryJson(solvers())},
            {"drawn", registryJson({&asDrawn(), 1})[0]},
            {"none", registryJson({&noSolver(), 1})[0]},
            {"own",
             {{"gen", registryJson({&own::generator(), 1})[0]},
              {"solve", registryJson({&own::solver(), 1})[0]}}},
            {"maxPanes", kMaxPanes}};
  for (const ShapeInfo& info : kShapes) {
    json["shapes"].push_back(info.id);
    json["shapeDetails"].push_back({{"id", info.id},
                                    {"name", info.name},
                                    {"unit", info.unit},
                                    {"isRegular", info.has(Capability::Regular)},
                                    {"isGraph", info.has(Capability::Graph)},
                                    {"defaultSize", sizeText(info.shape, info.defaultSize)}});
  }
  for (const NamedChoice& style : kStyles) {
    json["styles"].push_back({{"id", style.id}, {"name", style.name}});
  }
  for (const auto& [id, name] : kLayers) json["layers"].push_back({{"id", id}, {"name", name}});
  for (const auto& [id, name] : kLenses) json["lenses"].push_back({{"id", id}, {"name", name}});
  for (const FloodPalette& palette : kFloodPalettes) {
    Json colours = Json::array();
    for (const U32 stop : palette.stops) colours.push_back(colourText(stop));
    json["palettes"].push_back({{"id", palette.id}, {"name", palette.name}, {"colours", colours}});
  }
  for (const Problem& problem : problems())
    json["problems"].push_back(
        {{"id", problem.id}, {"name", problem.name}, {"summary", problem.summary}});
  for (const Conventions& conventions : allConventions())
    json["conventions"].push_back(
        {{"id", conventions.id}, {"name", conventions.name}, {"count", conventions.countName}});
  for (const NamedChoice& rule : kEndsRules) {
    json["ends"].push_back({{"id", rule.id}, {"name", rule.name}});
  }
  return json;
}

}  // namespace clew
