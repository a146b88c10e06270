#include "features/watch/watch.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

#include "runtime/playback_json.hpp"
#include "runtime/report.hpp"
#include "scene/catalogue.hpp"
#include "scene/endpoints.hpp"
#include "scene/link.hpp"
#include "scene/presentation_json.hpp"
#include "scene/regrid.hpp"
#include "scene/scene_json.hpp"
#include "scene/seed_words.hpp"
#include "space/place_text.hpp"

namespace clew {

namespace {

constexpr double kStrokeMilliseconds = 24;

}  // namespace

Watch::Watch() : lastShown_(sceneFromJson(Json::object())) {
  player_ = std::make_unique<Player>(lastShown_);
  gestures().letEndsBeDragged();
}

void Watch::addCommands(CommandGroup& group) {
  Viewer::addCommands(group);
  addPlaybackCommands(group, [this]() -> Playback& { return *player_; });
  group.add("load", {CommandGroup::kRest}, [this](const Named<"SceneSource">& source) {
    return Named<"SceneReport">{load(source.json)};
  });
  group.addQuery("scene", [this] { return Named<"SceneReport">{sceneReport()}; });
  group.addQuery("state", [this] { return Named<"State">{stateWithHashes()}; });
  group.addQuery("link", {CommandGroup::kRest}, [this](const Named<"Cue">& cue) {
    return sceneToLink(timeline().scene(), cueFromJson(cue.json));
  });
  group.addQuery("regrid", {"shape", "tiles"}, [this](const std::string& id, bool tiles) {
    const Shape shape = kShapes[readChoice(id, "shape", "shape", idsOf(kShapes))].shape;
    return Named<"Changes">{regridJson(timeline().scene(), shape, tiles)};
  });
  group.addQuery("placeAt", {"x", "y"}, [this](double x, double y) {
    const std::optional<Place> place = placeAt({x, y});
    return place ? std::optional(placeText(scene().blueprint.solvedGrid(), *place)) : std::nullopt;
  });
  group.add("hold", {"held"}, [this](bool held) { isHeld_ = held; });
  group.add("takeNewTraces", [this] { return takeNewTraces(); });
  group.add("stillness", {"still"}, [this](bool still) { isStill_ = still; });
  group.add("holdLens", {"progress"},
            [this](std::optional<double> progress) { screen().lens().hold(progress); });
  group.addQuery("catalogue", [] { return Named<"Catalogue">{catalogueJson()}; });
  group.addQuery("mendLink", {"link"}, [](const std::string& link) { return mendedLink(link); });
  group.addQuery("suggestSeed", {"entropy"}, [](U32 entropy) { return memorableSeed(entropy); });
}

Json Watch::load(const Json& request) {
  Json json = request.contains("link") ? linkToJson(textOf(request["link"]))
                                       : parseJson(textOf(request.at("scene")));
  // The page keeps what had no room in the link beside it.
  for (const char* name : {"drawing", "code"}) {
    if (const Json* kept = field(request, name)) json[name] = *kept;
  }
  Scene scene = sceneFromJson(json);
  const Cue cue = cueFromJson(json);

  const std::string from = request.value("from", "start");
  const Moment origin{scene.isDrawn() ? Solving : Carving, 0};
  Moment target = place();
  if (from == "start") target = origin;
  if (from == "end") target = {Solving, kEnd};
  if (from == "solving" && target.phase == Solving) target.step = 0;
  if (cue.step) target = *cue.step == kEnd ? Moment{Solving, kEnd} : Moment{Carving, *cue.step};

  const Blueprint& before = timeline().scene().blueprint;
  const bool sameFrame = scene.blueprint.shape == before.shape &&
                         scene.blueprint.size == before.size &&
                         scene.appearance.cell == timeline().scene().appearance.cell;
  if (!sameFrame) screen().fit();
  gestures().releaseAll();
  proposed_.reset();
  change(std::move(scene), target, false);
  if (cue.speed) player_->setSpeed(*cue.speed);
  if (from != "here") player_->loopFrom(cue.loops ? std::optional(target) : std::nullopt);
  if (from == "end" || (cue.step && !cue.plays && !cue.loops)) {
    player_->pause();
  } else if (from != "here" || cue.plays) {
    player_->play();
  }
  Json report = sceneReport();
  if (!cueToJson(cue).empty()) report["linkToStep"] = sceneToLink(timeline().scene(), cue);
  report["showsKey"] = cue.showsKey;
  return report;
}

void Watch::change(Scene scene, Moment target, bool atOnce) {
  const Scene& old = timeline().scene();
  const bool sameMazes = scene.blueprint == old.blueprint && scene.edits == old.edits &&
                         scene.changes == old.changes && scene.ends == old.ends &&
                         scene.panes == old.panes &&
                         scene.presentation.source == old.presentation.source;
  screen().forgetRun();
  target_ = target;
  player_->change(std::move(scene), target);
  if (atOnce) player_->hurryTo(target);
  if (!sameMazes) screen().lens().forgetRun(atOnce || isStill_);
  if (panel_) panel_->forgetRun();
}

Moment Watch::place() const {
  const auto isWaiting = [&](std::size_t pane) { return timeline().pane(pane).isWaiting(); };
  const Step wanted =
      target_.step + (target_.phase == Solving ? timeline().firstLength().value_or(0) : 0);
  const bool fellShort =
      timeline().atEnd() && wanted >= timeline().step() &&
      std::ranges::any_of(std::views::iota(std::size_t{0}, timeline().paneCount()), isWaiting);
  return fellShort ? target_ : player_->place();
}

/// True if there were any.
bool Watch::takeNewTraces() {
  Scene scene = timeline().scene();
  for (Pairing& pane : scene.panes) {
    for (Pick* pick : {&pane.generator, &pane.solver})
      pick->revision = pick->code ? pick->code->revision : 0;
  }
  if (scene == timeline().scene()) return false;
  change(std::move(scene), place(), gestures().isStroking() || gestures().drag().has_value());
  return true;
}

void Watch::propose(Scene scene, std::optional<Moment> target) {
  if (scene == this->scene()) return;
  proposed_ = std::move(scene);
  proposedTarget_ = target;
}

void Watch::takeProposal() {
  std::optional<Scene> scene = std::exchange(proposed_, std::nullopt);
  if (!scene) return;
  change(std::move(*scene), proposedTarget_.value_or(place()), true);
  dragChangedScene_ = dragUnreported_ = true;
}

void Watch::finishCarving() {
  if (proposed_) takeProposal();
  if (player_->place().phase == Carving) {
    player_->pause();
    player_->seek({Solving, kEnd});
  }
  while (!player_->isSettled() || player_->isSeeking()) player_->advance(0, Deadline::never());
}

LensKind Watch::wantedLens() const {
  const LensKind lens = timeline().scene().presentation.lens;
  if (showsTexture(lens)) return lens;
  const bool hidesTheRun =
      lens != LensKind::Difference && player_->isPlaying() && !timeline().atEnd();
  return player_->place().phase == Carving || hidesTheRun ? LensKind::None : lens;
}

void Watch::moveLens(double seconds, const Deadline& deadline) {
  Lens& lens = screen().lens();
  if (const U32 made = timeline().pane(0).tally()[Tally::Changes];
      std::exchange(changesInLens_, made) != made)
    lens.forgetRun(true);
  if (const LensKind wanted = wantedLens(); wanted != lens.chosen()) {
    lens.choose(wanted, isStill_ || wanted != timeline().scene().presentation.lens);
    screen().retake();
  }
  if (lens.advance(timeline(), seconds, deadline)) screen().retake();
}

std::optional<Place> Watch::placeAt(Point canvas) const {
  const std::optional<std::size_t> pane = screen().paneAt(canvas);
  if (!pane || *pane >= timeline().paneCount() || !timeline().pane(*pane).isCarved())
    return std::nullopt;
  const Maze& maze = timeline().pane(*pane).maze();
  const std::optional<Point> point = screen().toWorld(*pane, canvas);
  const Cell cell = point ? cellUnder(maze.space(), *point) : kNoCell;
  return cell != kNoCell && maze.isOpen(cell) ? std::optional(maze.space().placeOf(cell))
                                              : std::nullopt;
}

void Watch::setPanel(Panel::Maker make) {
  if (std::exchange(makePanel_, make) == make) return;
  for (std::size_t i = 0; i < timeline().paneCount(); ++i) player_->pane(i).track().showWholeStep();
  screen().forgetRun();
  panel_.reset();
  if (make != nullptr) panel_ = make(*player_, screen());
}

Json Watch::recover() {
  gestures().releaseAll();
  screen().forgetRun();
  screen().fit();
  screen().lens() = {};
  panel_.reset();
  proposed_.reset();
  player_.reset();  // Memory is short, so the old one must go first.
  player_ = std::make_unique<Player>(std::exchange(lastShown_, sceneFromJson(Json::object())));
  player_->play();
  setPanel(std::exchange(makePanel_, nullptr));
  return {{"recovered", sceneReport()}};
}

void Watch::moveEnd(const std::optional<Gestures::Drag>& drag) {
  if (!drag || drag->pane >= timeline().paneCount()) return;
  const Pane& pane = timeline().pane(drag->pane);
  const Picture::Markers& markers = screen().picture(drag->pane).markers();
  if (!markers.start || !markers.goal) return;
  // A square maze may not have become tiles yet, so points carry over by their share of the whole.
  const Space& space = pane.solvedSpace();
  const Point scale = extentOf(space) / screen().picture(drag->pane).extent();
  const auto placeNear = [&](Point point) { return space.placeOf(cellNear(space, point * scale)); };

  Scene moved = scene();
  Ends& ends = moved.ends;
  if (drag->end > End::Goal) {
    // Markers leave out a goal that has come to lie on another, so it is found by its place.
    const Point* marker = markers.of(drag->end);
    if (marker == nullptr || ends.moreGoals.empty()) return;
    const Place place = placeNear(drag->point);
    const auto isThere = [&](Point other) { return placeNear(other) == place; };
    if (!pane.maze().isOpen(space.cellAt(place)) || isThere(*markers.goal) ||
        std::ranges::any_of(markers.moreGoals, isThere))
      return;
    *std::ranges::min_element(ends.moreGoals, {}, [&](Place goal) {
      return space.distance(goal, placeNear(*marker));
    }) = place;
    return propose(std::move(moved));
  }
  if (ends.rule != EndsRule::ByHand)
    ends = {EndsRule::ByHand, placeNear(*markers.start), placeNear(*markers.goal), ends.moreGoals};
  Place& held = drag->end == End::Start ? ends.start : ends.goal;
  if (std::exchange(held, placeNear(drag->point)) != placeNear(drag->point))
    propose(std::move(moved));
}

std::vector<Json> Watch::takeEvents(bool redrawn) {
  std::vector<Json> events;
  const bool ended = dragChangedScene_ && !gestures().drag() && !gestures().hasDrop() &&
                     !gestures().isStroking() && !proposed_;
  if (std::exchange(dragUnreported_, false) || ended) {
    dragChangedScene_ = !ended;
    Json report = sceneReport();
    report["dragging"] = !ended;
    events.push_back({{"dragged", std::move(report)}});
  }
  if (!refusal_.empty()) events.push_back({{"refusal", std::exchange(refusal_, {})}});
  if (Json labels = redrawn ? labelsJson() : Json();
      redrawn && (std::exchange(hadLabels_, !labels.empty()) || hadLabels_))
    events.emplace_back()["labels"] = std::move(labels);
  if (redrawn && tellsOfRedraws_) events.emplace_back()["redrawn"] = true;
  if (auto report = panel_ ? panel_->takeReport(redrawn) : std::nullopt) {
    events.push_back({{"inspection", std::move(*report)}});
  }
  return events;
}

bool Watch::frame(double seconds, Point keyDirection, const Deadline& deadline) {
  panByKeys(seconds, keyDirection);
  // A step that was reached between frames is shown before anything moves on.
  const bool shown =
      screen().showsStep(timeline()) && (isMoving() || screen().lacks() < Picture::Quality::Rough);
  // Under the hand, a path that lags is worse than a frame that runs long.
  std::optional<Deadline> forStroke;
  if (!player_->isSettled() || shown) {
    moveEnd(gestures().takeDrop());
    moveEnd(gestures().drag());
    if (proposed_) {
      takeProposal();
      forStroke = Deadline::in(kStrokeMilliseconds);
    }
    if (!isHeld_ || player_->isSeeking() || !player_->isSettled())
      player_->advance(seconds, forStroke.value_or(deadline.share(0.5)));
  }
  if (player_->isSettled() && !player_->isSeeking()) {
    moveLens(std::min(seconds, 0.1), deadline);
    if (panel_) panel_->settle();
  }
  if (Solid* solid = screen().solid(); solid != nullptr && timeline().pane(0).hasMaze() &&
                                       solid->advance(timeline(), std::min(seconds, 0.1), isStill_))
    screen().retake();
  bool changed = refresh();
  changed =
      screen().developSome(timeline(), Picture::Quality::Rough, forStroke.value_or(deadline)) ||
      changed;
  // While playing there is no work between frames, so that a frame's budget is all that is spent.
  if (isMoving() && !deadline.passed()) workSome(deadline);
  return std::exchange(developed_, false) || changed || gestures().drag();
}

bool Watch::refresh() {
  const bool taken = screen().update(timeline(), player_->isSettled());
  if (taken && player_->isSettled()) lastShown_ = timeline().scene();
  return taken;
}

bool Watch::wantsFrames() const {
  return player_->isPlaying() || isBusy() ||
         (screen().isSolid() && screen().solid()->isFollowing());
}

bool Watch::isMoving() const { return player_->isPlaying() && !player_->isSeeking(); }

bool Watch::canDevelop() const {
  return !isMoving() && player_->isSettled() && screen().shows(timeline()) &&
         screen().lacks() != Picture::Quality::None;
}

bool Watch::hasBackgroundWork() const {
  return !isMoving() && (!player_->isSettled() || canDevelop() || timeline().canMeasure() ||
                         timeline().canBookmark() || (panel_ && panel_->hasWork()));
}

void Watch::workSome(const Deadline& deadline) {
  if (!player_->isSettled()) {
    player_->advance(0, deadline);
  } else if (canDevelop()) {
    developed_ = screen().developSome(timeline(), screen().lacks(), deadline) || developed_;
  } else if (panel_ && panel_->hasWork()) {
    panel_->workSome(deadline);
  } else if (timeline().canMeasure()) {
    player_->measureSome(deadline);
  } else if (timeline().canBookmark()) {
    player_->bookmarkSome(deadline);
  }
}

bool Watch::isBusy() const {
  if (player_->isSeeking() || !screen().showsScene() || screen().lens().isMoving() ||
      screen().lens().chosen() != wantedLens() ||
      (screen().solid() != nullptr && screen().solid()->isFolding(timeline().scene())) ||
      gestures().hasDrop() || proposed_)
    return true;
  if (player_->isPlaying()) return false;
  return !player_->isSettled() || !screen().shows(timeline()) ||
         screen().lacks() != Picture::Quality::None || developed_;
}

Json Watch::status() const {
  Json json = statusJson(*player_);
  json["busy"] = isBusy();
  json["idle"] = !isBusy() && !player_->isPlaying() && !hasBackgroundWork();
  json["bookmarked"] = !timeline().canMeasure() && !timeline().canBookmark();
  json["wantsNumbers"] = screen().wantsNumbers();
  json["numbered"] = orNull(screen().numberedPane());
  json["zoom"] = screen().camera().magnification();
  json["fitted"] =
      screen().camera() == Camera() && !(screen().isSolid() && screen().solid()->isHeld());
  return json;
}

Json Watch::stateWithHashes() const {
  Json json = status();
  for (std::size_t i = 0; i < timeline().paneCount(); ++i) {
    const Pane& pane = timeline().pane(i);
    // Hashing is a pass over every cell, which would only slow a seek down.
    const bool reached = pane.hasMaze() && !player_->isSeeking();
    json["panes"][i]["hash"] = reached ? pane.maze().hash() : "";
  }
  return json;
}

Json Watch::labelsJson() const {
  Json panes = Json::array();
  for (std::size_t pane = 0; pane < screen().paneCount(); ++pane) {
    const std::vector<Linework::Label>& labels = screen().picture(pane).linework().labels;
    if (labels.empty()) continue;
    const Projection view = screen().projection(pane);
    // As one text, since thousands of small arrays would take most of a frame to write.
    std::string rows;
    for (const auto& [centre, height, text, ink] : labels) {
      const Point at = view.toCanvas(centre);
      for (const double pixels : {at.x, at.y, height * view.smallerScale()})
        rows += std::to_string(std::lround(pixels)) + ",";
      rows.append(Palette::kNames[ink]).append(",").append(text).append("\n");
    }
    const auto [corner, size] = screen().layout().viewports[pane];
    panes.push_back(
        {{"clip", {corner.x, corner.y, size.x, size.y}},
         // A node's words are not squeezed to its size.
         {"cellSize", timeline().scene().blueprint.graph ? size.x : view.smallerScale()},
         {"rows", std::move(rows)}});
  }
  return panes;
}

Json Watch::sceneReport() const {
  const Scene& scene = timeline().scene();
  // A solid suits a pane that is about square.
  const Point extent =
      scene.presentation.isSolid ? Point{5, 4} : extentOf(timeline().pane(0).space());
  const Blueprint& blueprint = scene.blueprint;
  const Palette palette = screen().theme().dressedFor(scene.appearance);
  const auto text = [&](Palette::Role role) { return colourText(swapRedAndBlue(palette[role])); };
  Json report = linkedSceneJson(scene);
  report.update(
      {{"outlined", blueprint.drawing.hasOutline()},
       {"rough",
        (blueprint.graph && blueprint.graph->hasCosts && blueprint.graph->kind != Graph::Streets) ||
            blueprint.terrain || blueprint.drawing.hasTerrain() ||
            std::ranges::any_of(scene.edits, [](const Edit& edit) { return edit.cost > 1; })},
       {"drawn", scene.isDrawn()},
       {"oneMaze", scene.hasOneMaze()},
       {"hasSolver", scene.hasSolver()},
       {"shapes",
        {{"gen", infoOf(blueprint.shape).id}, {"solve", infoOf(blueprint.solvedShape()).id}}},
       {"defaultEnds", kEndsRules[static_cast<std::size_t>(defaultEndsRule(scene))].id},
       {"look",
        {{"thickness", scene.appearance.wallPercent()},
         {"wall", text(Palette::Wall)},
         {"floor", text(Palette::Floor)},
         {"path", text(Palette::Path)}}},
       {"aspect", extent.x / extent.y}});
  for (const LensKind lens : {LensKind::Tree, LensKind::Difference, LensKind::Order})
    report["obstacles"][kLenses[static_cast<std::size_t>(lens)].id] = obstacleToLens(lens, scene);
  report["obstacles"]["solid"] = obstacleToSolid(scene);
  report["needsMesh"] =
      scene.presentation.isSolid || !infoOf(blueprint.shape).has(Capability::Regular);
  report["needsLinework"] = blueprint.graph || std::ranges::any_of(scene.panes, [](auto& pane) {
                              return pane.solver.algorithm->isAnyAngle;
                            });
  report["takesChanges"] = scene.takesChanges();
  report["isStreets"] = blueprint.graph && blueprint.graph->kind == Graph::Streets;
  for (std::size_t pane = 0; pane < scene.panes.size(); ++pane) {
    // What the conventions have made of each solver's options, and which of them they fix.
    Json fixed = Json::object();
    const Pick ruled = timeline().pane(pane).plan().solver;
    for (const Option& option : ruled.algorithm->options) {
      if (scene.conventions != nullptr &&
          std::ranges::count(scene.conventions->rules, option.id, &Conventions::Rule::option) > 0)
        fixed[option.id] = option.choices[static_cast<std::size_t>(ruled.valueOf(option))].id;
    }
    report["fixedOptions"].push_back(std::move(fixed));
  }
  return report;
}

}  // namespace clew
