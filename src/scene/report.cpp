#include "clew/scene/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "clew/generate/registry.hpp"
#include "clew/scene/playback_json.hpp"
#include "clew/scene/scene_json.hpp"
#include "clew/solve/registry.hpp"

namespace clew {
namespace {

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// Whole numbers are written without a fraction.
Json numberJson(double number) {
  return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json shapeIds(ShapeSet shapes) {
  Json ids = Json::array();
  for (const ShapeInfo& info : kShapes) {
    if (shapes.has(info.shape)) ids.push_back(info.id);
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
        {{"id", choice.id}, {"name", choice.name}, {"shapes", shapeIds(choice.shapes)}});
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
              {"guarantee", kGuarantees[static_cast<std::size_t>(algorithm.guarantee)]},
              {"mayGiveUp", algorithm.mayGiveUp},
              {"needsWholeGrid", algorithm.needsWholeGrid},
              {"shapes", shapeIds(algorithm.shapes)},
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

Json placeJson(const Pane& pane, Cell cell) {
  if (cell == kNoCell) return nullptr;
  return placeText(pane.maze().grid().placeOf(cell));
}

/// The live figures under a pane, by name.
Json countsJson(const Pane& pane) {
  Json counts = Json::object();
  const Tally& tally = pane.tally();
  const Run* run = pane.startedRun();
  if (pane.isCarved() && run != nullptr) {
    counts["visited"] = tally[Tally::Visited];
    if (tally[Tally::PeakFrontier] > 0) counts["frontier"] = tally[Tally::Frontier];
  } else {
    counts[pane.maze().grid().shape() == Shape::Tile ? "floor" : "passages"] =
        pane.maze().openings();

    if (tally[Tally::Loops] > 0) {
      counts["loops"] = tally[Tally::Loops];
      run = nullptr;  // The generator is done.
    }
  }
  if (const auto distance = pane.distanceToGoal()) counts["distance"] = numberJson(*distance);
  if (run == nullptr) return counts;
  for (const auto& container : run->containers()) {
    if (!container->name().empty()) counts[container->name()] = container->count();
  }
  return counts;
}

/// One more than the number of panes that solved their maze in fewer steps.
Json finishingPlace(const Timeline& timeline, const Pane& pane) {
  if (pane.outcome() != Outcome::Solved) return nullptr;
  int place = 1;
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    const Pane& other = timeline.pane(i);
    if (other.outcome() == Outcome::Solved &&
        other.track().stepsInto(Solving) < pane.track().stepsInto(Solving)) {
      ++place;
    }
  }
  return place;
}

}  // namespace

Json paneJson(const Pane& pane) {
  const Tally& tally = pane.tally();
  const bool shown = pane.hasMaze();
  return {{"generator", pane.plan().generator.algorithm->id},
          {"solver", pane.plan().solver.algorithm->id},
          {"carved", pane.isCarved()},
          {"outcome", outcomeJson(pane)},
          {"length", lengthJson(pane)},
          {"shortest", orNull(pane.isShortest())},

          {"carveSteps", pane.track().stepsInto(Carving)},
          {"solveSteps", pane.track().stepsInto(Solving)},
          {"visited", tally[Tally::Visited]},
          {"peakFrontier", tally[Tally::PeakFrontier]},
          {"start", shown ? placeJson(pane, tally[Tally::Start]) : Json()},
          {"goal", shown ? placeJson(pane, tally[Tally::Goal]) : Json()},
          {"counts", shown ? countsJson(pane) : Json::object()}};
}

Json catalogueJson() {
  Json json{{"shapes", Json::array()},
            {"generators", registryJson(generators())},
            {"solvers", registryJson(solvers())},
            {"drawn", registryJson({&asDrawn(), 1})[0]},
            {"maxPanes", kMaxPanes}};
  for (const ShapeInfo& info : kShapes) {
    json["shapes"].push_back(info.id);
    json["shapeDetails"].push_back({{"id", info.id},
                                    {"name", info.name},
                                    {"unit", info.unit},
                                    {"defaultSize", sizeText(info.shape, info.defaultSize)}});
  }
  for (const NamedChoice& style : kStyles) {
    json["styles"].push_back({{"id", style.id}, {"name", style.name}});
  }
  for (const NamedChoice& rule : kEndsRules) {
    json["ends"].push_back({{"id", rule.id}, {"name", rule.name}});
  }
  return json;
}

std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 4> kNames{"", "solved", "no-path", "gave-up"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

Json outcomeJson(const Pane& pane) {
  return pane.outcome() == Outcome::Undecided ? Json() : Json(nameOf(pane.outcome()));
}

Json lengthJson(const Pane& pane) {
  const std::optional<double> length = pane.length();
  return length ? numberJson(*length) : Json();
}

Json statusJson(const Player& player) {
  const Timeline& timeline = player.timeline();
  Json json = playbackJson(player);
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    json["panes"][i] = paneJson(timeline.pane(i));
    json["panes"][i]["place"] = finishingPlace(timeline, timeline.pane(i));
  }
  return json;
}

}  // namespace clew
