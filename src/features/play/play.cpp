#include "features/play/play.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/input_error.hpp"
#include "features/play/body.hpp"
#include "features/play/challenge.hpp"
#include "features/play/report.hpp"
#include "features/play/scenery.hpp"
#include "scene/link.hpp"
#include "step/budgets.hpp"

namespace clew {
namespace {

// In CSS pixels.
constexpr double kMinimapCell = 11;
/// A maze is shown whole while its cells are at least this large, and else at kFollowedCell.
constexpr double kLeastWholeCell = 6;
constexpr double kFollowedCell = 20;
constexpr double kGoalArrowInset = 14;

constexpr std::size_t kLongestLink = 32'768;

Point pointOf(const Json& pair) {
  return {std::clamp(pair.at(0).get<double>(), -1.0, 1.0),
          std::clamp(pair.at(1).get<double>(), -1.0, 1.0)};
}

std::vector<double> movingPartsOf(const Session& session) {
  const Pose pose = session.pose();
  std::vector<double> parts{pose.at.x, pose.at.y, 1.0 * pose.heading,
                            static_cast<double>(session.hint().size())};
  for (const Point ghost : session.ghosts()) parts.insert(parts.end(), {ghost.x, ghost.y});
  for (const EnemyGroup::Enemy& enemy : session.enemyGroup().enemies())
    parts.insert(parts.end(), {enemy.glide.pose().at.x, enemy.glide.pose().at.y});
  return parts;
}

}  // namespace

Play::Play() : session_(std::make_unique<Session>(setupFromJson(Json::object()))) {}

void Play::addCommands(CommandGroup& group) {
  Viewer::addCommands(group);
  group.add("load", {CommandGroup::kRest}, [this](const Named<"GameSource">& source) {
    return Named<"PlayReport">{load(source.json)};
  });
  group.add("scene", [this] { return Named<"PlayReport">{setupReport()}; });
  group.add("state", [this] {
    Json state = status();
    if (session_->isReady()) state["pieces"] = piecesJson(*session_);
    return Named<"PlayStatus">{state};
  });
  group.add("challenge", [this] { return challenge(); });
  group.add("examples", [] {
    Json list = Json::array();
    for (const Example& example : examplePrograms())
      list.push_back({{"name", example.name}, {"text", example.text}});
    return Named<"Example[]">{list};
  });
  group.add("speed", {"speed"}, [this](const FormValue& speed) {
    session_->setSpeed(readNumber(speed.json, "speed", 1, Session::kFastest));
  });
  group.add("input", {CommandGroup::kRest},
            [this](const Named<"GameInput">& given) { input(given.json); });
  group.add("restart", [this] { act(&Session::restart); });
  group.add("pause", [this] { act(&Session::pause); });
  group.add("run", [this] { act(&Session::run); });
  group.add("step", [this] { act(&Session::step); });
  group.add("halt", [this] { act(&Session::halt); });
  group.add("hint", [this] { act(&Session::showHint); });
  group.add("solution", [this] { act(&Session::showSolution); });
}

void Play::setPalette(const Palette& palette) {
  Viewer::setPalette(palette);
  redraw_ = true;
}

void Play::setLayout(const Layout& layout) {
  Viewer::setLayout(layout);
  layout_ = screen().layout();
  redraw_ = true;
}

void Play::zoom(double factor) {
  if (showsFirstPerson() || layout_.viewports.empty()) return;
  // A pinch zooms many times in one frame, so this does not go by what was last drawn.
  chosenCell_ = std::min(std::max(leastCell(), fittedCell()) * factor, 120.0);
  redraw_ = true;
}

void Play::act(void (Session::*action)()) {
  if (!session_->isReady()) return;
  (*session_.*action)();
  settled_ = false;
  redraw_ = true;
}

void Play::input(const Json& request) {
  Game* game = session_->isReady() ? session_->controls() : nullptr;
  if (game == nullptr) return;
  redraw_ = true;
  if (const Json* way = field(request, "press")) game->press(pointOf(*way));
  if (const Json* way = field(request, "climb")) game->climb(*way == "up");
  if (const Json* way = field(request, "hold")) game->hold(pointOf(*way));
  if (const Json* walk = field(request, "walk"))
    game->steer(
        {pointOf(*walk).y, pointOf(*walk).x, std::clamp(request.value("turn", 0.0), -1.0, 1.0)});
  if (const Json* degrees = field(request, "look"))
    game->look(static_cast<Heading>(std::clamp(degrees->get<double>(), -360.0, 360.0) * 10));
}

Json Play::load(const Json& request) {
  Json json = request.contains("link") ? linkToJson(textOf(request["link"])) : request.at("setup");
  if (const Json* kept = field(request, "drawing")) json["drawing"] = *kept;
  GameSetup setup = setupFromJson(json);
  if (setup.scene.blueprint.size != session_->setup().scene.blueprint.size) chosenCell_.reset();
  session_->change(std::move(setup));
  screen().annotations() = {};
  screen().forgetRun();
  settled_ = false;
  redraw_ = true;
  return setupReport();
}

Json Play::setupReport() const {
  const GameSetup& setup = session_->setup();
  const Blueprint& blueprint = setup.scene.blueprint;
  const Drawing* drawing = blueprint.drawing.get();
  Json report = linkedSceneJson(setup.scene);
  report.update({{"setup", setupToJson(setup)},
                 {"link", setupToLink(setup)},
                 {"solvedShape", infoOf(blueprint.solvedShape()).id},
                 {"drawn",
                  {{"coins", drawing != nullptr && !drawing->coins.empty()},
                   {"enemies", drawing != nullptr && !drawing->enemies.empty()}}},
                 {"obstacles",
                  {{"first", obstacleToWalking(blueprint.solvedShape())},
                   {"program", obstacleToPrograms(blueprint.solvedShape())}}}});
  return report;
}

std::string Play::challenge() const {
  if (!session_->isReady() || !session_->game().isWon())
    throw InputError("ghost", "Reach the goal first.");
  const GameSetup setup = challengeFrom(*session_);
  std::string link = setupToLink(setup);
  if (!fitsInLink(setup.scene) || link.size() > kLongestLink ||
      session_->game().trail().size() > kLongestTrailText) {
    throw InputError("ghost",
                     "This maze and your run are too large for a link, which holds 32 KB.");
  }
  return link;
}

bool Play::showsFirstPerson() const {
  // The finish is seen from above, with the trail.
  return session_->setup().firstPerson && layout_.viewports.size() > 1 &&
         !(session_->isReady() && session_->game().isWon());
}

/// In CSS pixels, with the whole maze in view.
double Play::fittedCell() const {
  const Point extent = extentOf(session_->timeline().pane(0).solvedSpace());
  const Point scales = layout_.viewports[0].size / extent;
  return std::min(scales.x, scales.y) / layout_.pixelRatio;
}

/// The least that a cell is drawn at, in CSS pixels. The camera follows the player if it has to.
double Play::leastCell() const {
  return chosenCell_.value_or(fittedCell() >= kLeastWholeCell ? 0 : kFollowedCell);
}

/// A goal that is out of view gets an arrow at the edge.
void Play::pointAtGoal() {
  const Level& level = session_->level();
  const Projection view = screen().projection(0);
  const Box viewport = screen().layout().viewports[0];
  const Point goal = view.toCanvas(centreOf(level.space(), level.goal()));
  if (viewport.contains(goal)) return;
  const Point way = goal - viewport.centre();
  const Point room = viewport.size * 0.5 - Point{1, 1} * (kGoalArrowInset * layout_.pixelRatio);
  const double share = std::min(room.x / std::abs(way.x), room.y / std::abs(way.y));
  screen().annotations().tokens.push_back({Annotations::Token::Goal,
                                           view.toWorld(viewport.centre() + way * share),
                                           way * (1 / lengthOf(way))});
}

void Play::showGame() {
  const Session& session = *session_;
  const bool firstPerson = showsFirstPerson();
  Layout layout = layout_;
  layout.viewports = {layout_.viewports[firstPerson ? 1 : 0]};
  screen().setLayout(layout);
  screen().annotations() = annotationsOf(session);
  const bool isOver =
      session.game().isWon() || (session.setup().mode == GameSetup::Ride &&
                                 session.timeline().pane(0).outcome() != Outcome::Undecided);
  screen().follow(session.timeline(), session.pose().at,
                  firstPerson ? kMinimapCell : leastCell() * (isOver ? 0 : 1));
  std::optional<Eye>& eye = screen().eye();
  if (!firstPerson) return eye.reset();
  Eye& view = eye ? *eye : eye.emplace();
  view.viewport = layout_.viewports[0];
  lookAround(view, session, screen().theme());
}

bool Play::refresh() {
  if (!settled_ || layout_.viewports.empty()) return false;
  std::vector<double> parts = movingPartsOf(*session_);
  if (!std::exchange(redraw_, false) && parts == drawn_ && screen().shows(session_->timeline()))
    return false;
  drawn_ = std::move(parts);
  showGame();
  screen().update(session_->timeline(), true);
  if (!showsFirstPerson()) pointAtGoal();
  return true;
}

bool Play::frame(double seconds, Point /*keyDirection*/, const Deadline& deadline) {
  if (session_->isReady()) {
    owed_ += seconds * kTicksPerSecond;
    const double stalled =
        std::max(std::floor(owed_ - kLongestFrameSeconds * kTicksPerSecond), 0.0);
    session_->passTime(static_cast<Tick>(stalled));
    owed_ -= stalled;
    for (; owed_ >= 1 && session_->isActive(); --owed_) session_->tick();
    if (!session_->isActive()) owed_ = 0;
  }
  settled_ = session_->prepareSome(deadline);
  const bool changed = refresh();
  const bool developed = settled_ && screen().lacks() != Picture::Quality::None &&
                         screen().developSome(session_->timeline(), screen().lacks(), deadline);
  return changed || developed;
}

bool Play::hasBackgroundWork() const { return !session_->isReady(); }

void Play::workSome(const Deadline& deadline) { settled_ = session_->prepareSome(deadline); }

bool Play::isBusy() const {
  return !session_->isReady() || !settled_ || redraw_ || screen().lacks() != Picture::Quality::None;
}

Json Play::recover() {
  screen().annotations() = {};
  screen().forgetRun();
  session_.reset();
  session_ = std::make_unique<Session>(setupFromJson(Json::object()));
  settled_ = false;
  return Json::object();
}

Json Play::status() const {
  Json json = session_->isReady() ? sessionJson(*session_)
                                  : Json{{"step", std::max<Step>(session_->timeline().step(), 0)}};
  json["ready"] = session_->isReady();
  json["busy"] = isBusy();
  json["firstPerson"] = showsFirstPerson();
  return json;
}

}  // namespace clew
