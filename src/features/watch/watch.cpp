#include "features/watch/watch.hpp"

#include <algorithm>
#include <utility>

#include "runtime/playback_json.hpp"
#include "runtime/report.hpp"
#include "scene/catalogue.hpp"
#include "scene/endpoints.hpp"
#include "scene/link.hpp"
#include "scene/regrid.hpp"
#include "scene/scene_json.hpp"
#include "scene/seed_words.hpp"

namespace clew {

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
  group.add("scene", [this] { return Named<"SceneReport">{sceneReport()}; });
  group.addQuery("state", [this] { return Named<"State">{stateWithHashes()}; });
  group.add("boxes", [this] { return boxesOfMazes(); });
  group.add("linkToStep", [this] {
    const Step step = timeline().step();
    const std::string link = sceneToLink(timeline().scene(), timeline().atEnd() ? kEnd : step);
    return Named<"LinkToStep">{{{"link", link}, {"step", step}}};
  });
  group.add("regrid", {"shape", "tiles"}, [this](const std::string& id, bool tiles) {
    const Shape shape = kShapes[readChoice(id, "shape", "shape", idsOf(kShapes))].shape;
    return Named<"Changes">{regridJson(timeline().scene(), shape, tiles)};
  });
  group.add("catalogue", [] { return Named<"Catalogue">{catalogueJson()}; });
  group.add("mendLink", {"link"}, [](const std::string& link) { return mendedLink(link); });
  group.add("suggestSeed", {"entropy"}, [](U32 entropy) { return memorableSeed(entropy); });
  group.add("previewSize",
            [] { return std::array{Previews::kSize.width, Previews::kSize.height}; });
  group.addQuery(
      "preview", {"generator", "share"}, [this](const std::string& generator, double share) {
        const auto pixels = std::as_bytes(previews_.paint(generator, share, screen().theme()));
        return BytesOut<>{{reinterpret_cast<const char*>(pixels.data()), pixels.size()}};
      });
}

Json Watch::load(const Json& request) {
  Json json = request.contains("link") ? linkToJson(textOf(request["link"]))
                                       : parseJson(textOf(request.at("scene")));
  // The page keeps a drawing that had no room in the link beside it.
  if (const Json* kept = field(request, "drawing")) json["drawing"] = *kept;
  Scene scene = sceneFromJson(json);
  const std::optional<Step> step = stepFromJson(json);

  const std::string from = request.value("from", "start");
  Moment target = player_->place();
  if (from == "start") target = {Carving, 0};
  if (from == "end") target = {Solving, kEnd};
  if (from == "solving" && target.phase == Solving) target.step = 0;
  if (step) target = *step == kEnd ? Moment{Solving, kEnd} : Moment{Carving, *step};

  const Blueprint& before = timeline().scene().blueprint;
  const bool sameFrame = scene.blueprint.shape == before.shape &&
                         scene.blueprint.size == before.size &&
                         scene.appearance.cell == timeline().scene().appearance.cell;
  if (!sameFrame) screen().fit();
  gestures().releaseAll();
  change(std::move(scene), target);
  if (step || from == "end") {
    player_->pause();
  } else if (from != "here") {
    player_->play();
  }
  Json report = sceneReport();
  if (step) report["linkToStep"] = sceneToLink(timeline().scene(), step);
  return report;
}

void Watch::change(Scene scene, Moment target) {
  screen().forgetRun();
  player_->change(std::move(scene), target);
  Lens& lens = screen().lens();
  if (!Lens::obstacle(lens.chosen(), timeline()).empty()) lens.choose(Lens::None, true);
  lens.setSource(std::nullopt);
  lens.forgetRun();
  if (panel_) panel_->forgetRun();
}

void Watch::setPanel(Panel::Maker make) {
  if (std::exchange(makePanel_, make) == make) return;
  for (std::size_t i = 0; i < timeline().paneCount(); ++i) player_->pane(i).track().showWholeStep();
  screen().forgetRun();
  screen().lens() = {};
  panel_.reset();
  if (make != nullptr) panel_ = make(*player_, screen());
}

Json Watch::recover() {
  gestures().releaseAll();
  screen().forgetRun();
  screen().fit();
  screen().lens() = {};
  panel_.reset();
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

  Scene scene = timeline().scene();
  Ends& ends = scene.ends;
  if (ends.rule != EndsRule::ByHand) {
    ends = {EndsRule::ByHand, placeNear(*markers.start), placeNear(*markers.goal)};
  }
  Place& held = drag->end == End::Start ? ends.start : ends.goal;
  if (std::exchange(held, placeNear(drag->point)) == placeNear(drag->point)) return;
  change(std::move(scene), player_->place());
  dragChangedScene_ = dragUnreported_ = true;
}

std::vector<Json> Watch::takeEvents(bool redrawn) {
  std::vector<Json> events;
  const bool ended = dragChangedScene_ && !gestures().drag() && !gestures().hasDrop();
  if (std::exchange(dragUnreported_, false) || ended) {
    dragChangedScene_ = !ended;
    Json report = sceneReport();
    report["dragging"] = !ended;
    events.push_back({{"dragged", std::move(report)}});
  }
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
  if (!player_->isSettled() || shown) {
    moveEnd(gestures().takeDrop());
    moveEnd(gestures().drag());
    player_->advance(seconds, deadline.share(0.5));
  }
  if (panel_ && player_->isSettled() && !player_->isSeeking())
    panel_->settle(std::min(seconds, 0.1), deadline);
  bool changed = refresh();
  changed = screen().developSome(timeline(), Picture::Quality::Rough, deadline) || changed;
  // While playing there is no work between frames, so that a frame's budget is all that is spent.
  if (isMoving() && !deadline.passed()) workSome(deadline);
  return std::exchange(developed_, false) || changed || gestures().drag();
}

bool Watch::refresh() {
  const bool taken = screen().update(timeline(), player_->isSettled());
  if (taken && player_->isSettled()) lastShown_ = timeline().scene();
  return taken;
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
  } else if (!isMoving() && timeline().canBookmark()) {
    player_->bookmarkSome(deadline);
  }
}

bool Watch::isBusy() const {
  if (player_->isSeeking() || !screen().showsScene() || screen().lens().isMoving() ||
      gestures().hasDrop())
    return true;
  if (player_->isPlaying()) return false;
  return !player_->isSettled() || !screen().shows(timeline()) ||
         screen().lacks() != Picture::Quality::None || developed_;
}

Json Watch::status() const {
  Json json = statusJson(*player_);
  json["busy"] = isBusy();
  json["idle"] = !isBusy() && !player_->isPlaying() && !hasBackgroundWork();
  json["zoom"] = screen().camera().magnification();
  json["fitted"] = screen().camera() == Camera();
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

std::vector<std::array<double, 4>> Watch::boxesOfMazes() const {
  std::vector<std::array<double, 4>> boxes;
  for (std::size_t pane = 0; pane < screen().paneCount(); ++pane) {
    const Box viewport = screen().layout().viewports[pane];
    const Box maze = screen().projection(pane).toCanvas(
        Box{{-1, -1}, screen().picture(pane).extent() + Point{2, 2}});
    boxes.push_back(
        {std::max(maze.origin.x, viewport.origin.x), std::max(maze.origin.y, viewport.origin.y),
         std::min(maze.end().x, viewport.end().x), std::min(maze.end().y, viewport.end().y)});
  }
  return boxes;
}

Json Watch::sceneReport() const {
  const Scene& scene = timeline().scene();
  const Point extent = extentOf(timeline().pane(0).space());
  const Blueprint& blueprint = scene.blueprint;
  const Palette palette = screen().theme().dressedFor(scene.appearance);
  const auto text = [&](Palette::Role role) { return colourText(swapRedAndBlue(palette[role])); };
  Json report = linkedSceneJson(scene);
  report.update(
      {{"outlined", blueprint.drawing.hasOutline()},
       {"rough", blueprint.terrain || blueprint.drawing.hasTerrain()},
       {"shapes",
        {{"gen", infoOf(blueprint.shape).id}, {"solve", infoOf(blueprint.solvedShape()).id}}},
       {"defaultEnds", kEndsRules[static_cast<std::size_t>(defaultEndsRule(scene))].id},
       {"look",
        {{"thickness", scene.appearance.wallPercent()},
         {"wall", text(Palette::Wall)},
         {"floor", text(Palette::Floor)},
         {"path", text(Palette::Path)}}},
       {"aspect", extent.x / extent.y}});
  return report;
}

}  // namespace clew
