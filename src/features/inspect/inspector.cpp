#include "features/inspect/inspector.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "features/inspect/overlay_json.hpp"
#include "features/inspect/step_json.hpp"
#include "runtime/narration.hpp"
#include "scene/presentation_json.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "step/budgets.hpp"

namespace clew {
namespace {

/// A story takes a run of its own, so in a larger maze it is told only for a pinned cell.
constexpr std::uint32_t kLargestToldOnPointing = 300 * 300;

}  // namespace

void Inspector::addCommands(CommandGroup& group, const std::function<Inspector&()>& inspector) {
  // These work in slices, and answer null until they are done.
  group.add("table", [=] { return Named<"RunTable | null">{inspector().continueTable()}; });
  group.add("parting", [=] { return Named<"Parting | null">{inspector().continueParting()}; });

  const auto changing = [=]() -> Inspector& {
    inspector().changed_ = true;
    return inspector();
  };
  group.add("focus", {"pane"}, [=](std::size_t pane) { changing().focus(pane); });
  group.add("stepLine", {"way"}, [=](int way) { changing().stepLine(way); });
  group.add("point", {CommandGroup::kRest},
            [=](const Named<"Pointing">& at) { changing().point(at.json); });

  group.add("statistics", {"shown"}, [=](bool shown) { changing().showsStatistics_ = shown; });
  group.add("moreRows", {"rows"}, [=](std::size_t rows) {
    changing().moreRows_ = rows;
    if (rows > 0) inspector().player_->pause();
  });
  group.add("jump", {"solving", "step"}, [=](bool solving, Step step) {
    Player& player = *changing().player_;
    player.pause();
    player.seek(player.timeline().whenTrackReaches(
        inspector().focus_, {solving ? Solving : Carving, std::max<Step>(step, 0)}));
  });
}

void Inspector::focus(std::size_t pane) {
  if (pane == focus_ || pane >= player_->timeline().paneCount()) return;
  player_->pane(focus_).track().showWholeStep();
  screen_->forgetRun();
  focus_ = pane;
  forgetRun();
}

void Inspector::forgetRun() {
  if (focus_ >= player_->timeline().paneCount()) focus_ = 0;
  screen_->number(focus_);
  table_.reset();
  awaited_.reset();
  parting_.reset();
  survey_.reset();
  story_.reset();
  storyCell_ = kNoCell;
  replayed_ = -1;
  followCell();
  changed_ = true;
}

void Inspector::stepLine(int way) {
  player_->pause();
  if (!player_->isSettled()) return;
  const std::size_t lines = linesToWalk(pane()).size();
  const std::size_t shown = pane().track().journal().shownLine().value_or(lines - 1);
  const std::size_t wanted = way > 0 ? shown + 1 : shown - 1;
  if (lines > 0 && wanted < lines) {
    showLine(player_->pane(focus_), wanted);
    screen_->forgetRun();
    return;
  }
  awaited_ = {way < 0, pane().track().step()};
  player_->stepBy(way > 0 ? 1 : -1);
}

void Inspector::settle() {
  if (const U32 made = pane().tally()[Tally::Changes]; std::exchange(changes_, made) != made)
    survey_.reset();
  if (!player_->isPlaying()) findLine();
}

void Inspector::findLine() {
  const Track& track = pane().track();
  // The lines of a step are in the journal, which a long seek or many steps back can leave empty.
  if (pane().startedRun() != nullptr && track.journal().stepsBehind() == 0 &&
      std::exchange(replayed_, track.step()) != track.step()) {
    return player_->replay(focus_);
  }
  const std::optional<AwaitedLine> awaited = std::exchange(awaited_, std::nullopt);
  if (!awaited) return;
  const std::size_t lines = linesToWalk(pane()).size();
  if (lines > 0 && track.step() != awaited->leaving)
    showLine(player_->pane(focus_), awaited->last ? lines - 1 : 0);
  screen_->forgetRun();
}

void Inspector::point(const Json& request) {
  const bool pin = request.value("pin", false);
  std::optional<Point> share;
  if (request.contains("at") && pane().hasMaze()) {
    const Point canvas{request["at"].at(0), request["at"].at(1)};
    const std::optional<std::size_t> under = screen_->paneAt(canvas);
    if (under && pin) focus(*under);
    if (under && *under < player_->timeline().paneCount() &&
        screen_->picture(*under).as<Picture::Tree>() == nullptr) {
      const Point world = screen_->toWorld(*under, canvas).value_or(Point{-9, -9});
      const Space& space = pane().maze().space();
      const Point scaled = world / screen_->picture(*under).extent() * extentOf(space);
      const Cell cell = cellUnder(space, scaled);
      if (cell != kNoCell) share = centreOf(space, cell) / extentOf(space);
    }
  } else if (request.contains("cell") && pane().hasMaze()) {
    const Space& space = pane().maze().space();
    const Place place = placeFromText(textOf(request["cell"]), "cell", space.grid());
    share = centreOf(space, space.cellAt(place)) / extentOf(space);
  }
  (pin ? pinned_ : pointed_) = share;
  if (pin) pointed_.reset();
  followCell();
}

Cell Inspector::chosenIn(const Space& space) const {
  const std::optional<Point> share = pointed_ ? pointed_ : pinned_;
  return share ? cellNear(space, *share * extentOf(space)) : kNoCell;
}

void Inspector::followCell() {
  const bool affordable = !pointed_ || pane().solvedSpace().cellCount() <= kLargestToldOnPointing;
  const Cell cell = affordable ? chosenIn(pane().solvedSpace()) : kNoCell;
  if (std::exchange(storyCell_, cell) == cell) return;
  story_.reset();
  if (cell != kNoCell) story_.emplace(pane(), chosenIn(pane().space()), cell);
}

void Inspector::workSome(const Deadline& deadline) {
  if (story_ && !story_->isWhole()) {
    changed_ = story_->readSome(deadline) || changed_;
    return;
  }
  if (!needsSurvey()) return;
  const Tally& tally = pane().tally();
  Survey& survey = survey_
                       ? *survey_
                       : survey_.emplace(pane().solvedSpace(), tally[Tally::Start], pane().goals());
  while (!survey.takeSome(pane().maze()) && !deadline.passed()) continue;
  changed_ = changed_ || survey.isDone();
}

bool Inspector::needsSurvey() const {
  return showsStatistics_ && pane().isCarved() && (!survey_ || !survey_->isDone());
}

Json Inspector::continueParting() {
  const Timeline& timeline = player_->timeline();
  if (const std::string obstacle = obstacleToLens(LensKind::Difference, timeline.scene());
      !obstacle.empty())
    throw InputError("", obstacle);
  Parting& parting = parting_ ? *parting_ : parting_.emplace(timeline.pane(0), timeline.pane(1));
  if (!parting.searchSome(Deadline::in(kSliceMilliseconds))) return nullptr;
  const std::optional<Step> step = parting.step();
  parting_.reset();
  return {{"step", step ? Json(*step) : Json()}};
}

Json Inspector::continueTable() {
  RunTable& table =
      table_ ? *table_ : table_.emplace(pane(), pane().isCarved() ? Solving : Carving);
  if (!table.writeSome(Deadline::in(kSliceMilliseconds))) return nullptr;
  Json answer{{"csv", table.csv()}, {"rows", table.rows()}, {"cutShort", table.isCutShort()}};
  table_.reset();
  return answer;
}

Json Inspector::cellReport() const {
  const Cell cell = chosenIn(pane().maze().space());
  if (cell == kNoCell) return nullptr;
  Json json = cellJson(pane(), cell);
  json["pinned"] = !pointed_;
  json["story"] = story_ ? storyJson(*story_) : Json();
  return json;
}

std::optional<Json> Inspector::takeReport(bool redrawn) {
  changed_ = changed_ || redrawn;
  if (!player_->isSettled() || !pane().hasMaze() || !std::exchange(changed_, false))
    return std::nullopt;
  const Narration told = narrate(pane());
  // Long lists would slow playback, and could not be read in it.
  if (player_->isPlaying()) moreRows_ = 0;
  Json json = stepJson(pane(), told, moreRows_);
  json["moreRows"] = moreRows_;
  json["pane"] = focus_;
  json["cell"] = cellReport();
  if (pane().isCarved() && survey_ && survey_->isDone()) {
    const Statistics& statistics = survey_->statistics();
    for (const Statistic& statistic : kStatistics) {
      Json entry{{"name", statistic.name}, {"value", statistics.*statistic.member}};
      if (statistic.isShare)
        entry["share"] = 100.0 * (statistics.*statistic.member) / statistics.cells;
      json["statistics"].push_back(std::move(entry));
    }
  }
  const bool byLine = pane().track().journal().shownLine().has_value();
  json["overlay"] = overlayJson(*screen_, player_->timeline(), focus_,
                                byLine ? told.subject : kNoCell, chosenIn(pane().maze().space()));
  return json;
}

}  // namespace clew
