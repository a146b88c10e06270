#include "runtime/report.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/fields.hpp"
#include "runtime/playback_json.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Json placeJson(const Pane& pane, Cell cell) {
  if (cell == kNoCell) return nullptr;
  return placeText(pane.maze().space(), cell);
}

U32 countOf(const Pane& pane, const Conventions* conventions) {
  return conventions == nullptr || conventions->countsGoal ? pane.tally()[Tally::Visited]
                                                           : pane.expanded();
}

/// The live figures under a pane, by name.
Json countsJson(const Pane& pane, const Conventions* conventions) {
  Json counts = Json::object();
  const Tally& tally = pane.tally();
  const Run* run = pane.startedRun();
  if (pane.isCarved() && pane.track().stepsInto(Solving) > 0 && pane.hasSolver()) {
    counts[conventions != nullptr ? conventions->countName : "visited"] =
        countOf(pane, conventions);
    if (tally[Tally::Changes] > 0)
      counts["since the change"] = tally[Tally::Visited] - tally[Tally::VisitedBefore];
    if (tally[Tally::PeakFrontier] > 0) counts["frontier"] = tally[Tally::Frontier];
  } else {
    counts[pane.maze().space().has(Capability::Tiles) ? "floor" : "passages"] =
        pane.maze().openings();

    if (tally[Tally::Loops] > 0) {
      counts["loops"] = tally[Tally::Loops];
      run = nullptr;  // The generator is done.
    }
  }
  if (const auto distance = pane.distanceToGoal()) counts["distance"] = numberJson(*distance);
  if (run == nullptr) return counts;
  for (const auto& container : run->containers()) {
    if (!container->name().empty()) counts[container->name()] = numberJson(container->figure());
  }
  return counts;
}

/// One more than the number of panes that solved their maze in fewer steps.
Json finishingPlace(const Timeline& timeline, const Pane& pane) {
  if (pane.outcome() != Outcome::Solved) return nullptr;
  int place = 1;
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    const Pane& other = timeline.pane(i);
    if (other.outcome() == Outcome::Solved && other.stepsWorked() < pane.stepsWorked()) {
      ++place;
    }
  }
  return place;
}

}  // namespace

Json numberJson(double number) {
  return number == std::floor(number) ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json failureJson(const Pane& pane) {
  const Failure* failure = pane.failure();
  if (failure == nullptr) return nullptr;
  return {{"message", failure->message},
          {"line", failure->line > 0 ? Json(failure->line) : Json()},
          {"role", pane.hasFailedToCarve() ? "gen" : "solve"}};
}

bool hasClosedUp(const Pane& pane) {
  const PanePlan& plan = pane.plan();
  return pane.isCarved() && plan.generator.algorithm->id == "cave" &&
         pane.tally()[Tally::Start] == pane.tally()[Tally::Goal] &&
         (plan.ends.rule != EndsRule::ByHand || plan.ends.start != plan.ends.goal);
}

Json paneJson(const Pane& pane, const Conventions* conventions) {
  const Tally& tally = pane.tally();
  const bool shown = pane.hasMaze();
  return {{"generator", pane.plan().generator.algorithm->id},
          {"solver", pane.plan().solver.algorithm->id},
          {"carved", pane.isCarved()},
          {"outcome", outcomeJson(pane)},
          {"failure", failureJson(pane)},
          {"waiting", pane.isWaiting()},
          {"length", lengthJson(pane)},
          {"shortest", orNull(pane.isShortest())},
          {"excess", orNull(pane.excess())},
          {"expanded", pane.expanded()},
          {"count", countOf(pane, conventions)},

          {"carveSteps", pane.track().stepsInto(Carving)},
          {"solveSteps", pane.stepsWorked()},
          {"visited", tally[Tally::Visited]},
          {"peakFrontier", tally[Tally::PeakFrontier]},
          {"start", shown ? placeJson(pane, tally[Tally::Start]) : Json()},
          {"goal", shown ? placeJson(pane, tally[Tally::Goal]) : Json()},
          {"closedUp", hasClosedUp(pane)},
          {"counts", shown ? countsJson(pane, conventions) : Json::object()}};
}

std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 5> kNames{"", "solved", "no-path", "gave-up", "failed"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

Json outcomeJson(const Pane& pane) {
  return pane.outcome() == Outcome::Undecided ? Json() : Json(nameOf(pane.outcome()));
}

Json lengthJson(const Pane& pane) {
  const std::optional<double> length = pane.length();
  return length ? numberJson(*length) : Json();
}

Json answerJson(const Pane& pane, bool withPath) {
  Json answer{{"outcome", outcomeJson(pane)}, {"length", lengthJson(pane)}};
  if (withPath) answer["path"] = std::vector(pane.path().begin(), pane.path().end());
  answer["visited"] = pane.tally()[Tally::Visited];
  answer["steps"] = pane.track().stepsInto(Solving);
  answer["expanded"] = pane.expanded();
  if (!withPath || pane.path().empty()) return answer;
  if (pane.isAnyAngle()) answer["corners"] = pane.cornersTo(pane.path().back());
  for (const Cell node :
       pane.space().has(Capability::Graph) ? pane.path() : std::span<const Cell>())
    answer["names"].push_back(placeName(pane.space(), node));
  return answer;
}

Json statusJson(const Player& player) {
  const Timeline& timeline = player.timeline();
  Json json = playbackJson(player);
  json["carvesInCommon"] = player.carvesInCommon();
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    json["panes"][i] = paneJson(timeline.pane(i), timeline.scene().conventions);
    if (const SharedGraph& graph = timeline.scene().blueprint.graph;
        graph && graph->kind == Graph::Streets)
      json["panes"][i]["unit"] = "m";
    json["panes"][i]["place"] = finishingPlace(timeline, timeline.pane(i));
  }
  return json;
}

}  // namespace clew
