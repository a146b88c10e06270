#include "features/play/challenge.hpp"
#include "features/play/report.hpp"
#include "runtime/report.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr std::size_t kListedCells = 8;

double secondsOf(Tick ticks) {
  const Tick tenths = ticks * 10 / kTicksPerSecond;
  return static_cast<double>(tenths) / 10;
}

/// Tells one maze and its rules from another, for best times.
std::string recordOf(const Session& session) {
  const Level& level = session.level();
  const Rules& rules = level.rules();
  std::string key = level.maze().hash() + " " + std::to_string(level.start()) + " " +
                    std::to_string(level.goal()) + (rules.fog ? " fog" : "");
  const std::size_t enemies = session.enemyGroup().enemies().size();
  if (enemies > 0)
    key += " " + std::to_string(enemies) + " " + std::string(Rules::kManners[rules.manner]) + " " +
           std::to_string(rules.pace);
  return key + (session.ranInFirstPerson() ? " first" : "");
}

Json rideJson(const Session& session) {
  const Pane& pane = session.timeline().pane(0);
  Json json{{"step", pane.track().stepsInto(Solving)},
            {"visited", pane.tally()[Tally::Visited]},
            {"outcome", outcomeJson(pane)},
            {"length", lengthJson(pane)}};
  const Run* run = pane.track().betweenSteps() ? pane.startedRun() : nullptr;
  if (run == nullptr || run->exhibits().empty()) return json;
  const Exhibit& exhibit = run->exhibits().front();
  const Exhibit::Rows list = exhibit.list(kListedCells);
  json["list"] = {{"title", exhibit.title}, {"total", list.total}, {"cells", Json::array()}};
  for (const Exhibit::Row& row : list.rows) {
    if (row.afterGap) json["list"]["cells"].push_back("\u2026");
    json["list"]["cells"].push_back(placeText(session.level().space(), row.cell));
  }
  return json;
}

Json finishJson(const Session& session) {
  Json json = Json::object();
  // Each view has its own best time, which only a game played wholly in it can set.
  json["mixedViews"] = session.ranFromAbove() && session.ranInFirstPerson();
  if (session.help() == GameSetup::NoHelp && session.ranFromAbove() != session.ranInFirstPerson())
    json["record"] = session.level().space().cellCount() <= EnemyGroup::kLargestMaze * 4
                         ? Json(recordOf(session))
                         : Json();
  if (session.setup().racesSolver)
    json["beatSolver"] = session.timeline().pane(0).outcome() != Outcome::Solved;
  if (const std::optional<Tick> time = timeToBeat(session);
      time && obstacleToCounting(session).empty())
    json["friendsSeconds"] = secondsOf(*time);
  return json;
}

}  // namespace

Json sessionJson(const Session& session) {
  const Level& level = session.level();
  const Game& game = session.game();
  const Game::Score& score = game.score();
  const Pose pose = session.pose();
  Json json{{"mode", GameSetup::kModes[session.setup().mode]},
            {"cell", placeText(level.space(), game.cell())},
            {"goal", placeText(level.space(), level.goal())},
            {"at", {static_cast<float>(pose.at.x), static_cast<float>(pose.at.y)}},
            {"heading", pose.heading / 10.0},
            {"started", game.hasStarted()},
            {"paused", session.isPaused()},
            {"moving", game.isMoving()},
            {"running", session.isRunning()},
            {"seconds", secondsOf(score.ticks)},
            {"moves", score.moves},
            {"shortest", level.solution().empty() ? Json() : Json(level.solution().size() - 1)},
            {"wallHits", score.wallHits},
            // Until the finish, these would give the way away.
            {"strays", game.isWon() ? Json(score.strays) : Json()},
            {"errors", score.wallHits + (game.isWon() ? score.strays : 0)},
            {"coins", score.coins},
            {"allCoins", level.coins().size()},
            {"missingCoins", session.missingCoins()},
            {"enemies", session.enemyGroup().enemies().size()},
            {"catches", score.catches},
            {"showsSolution", session.showsSolution()},
            {"ghostProblem", session.ghostProblem()},
            {"closedUp", hasClosedUp(level.pane())},
            {"finish", game.isWon() ? finishJson(session) : Json()}};
  for (const Port port : level.space().outlineOf(game.cell())) {
    const int degrees = headingOf(Game::wayThrough(level.space(), game.cell(), port)) / 10;
    json["ways"].push_back(degrees);
    if (level.ways(game.cell()).has(port)) json["exits"].push_back(degrees);
  }
  for (const Port port : stairsOf(level.space(), game.cell()) & level.ways(game.cell()))
    json["stairs"].push_back(level.space().neighbour(game.cell(), port) > game.cell() ? "up"
                                                                                      : "down");
  if (const std::optional<Tick> time = timeToBeat(session)) {
    json["challenge"] = {{"seconds", secondsOf(*time)},
                         {"help", GameSetup::kHelps[session.setup().ghostsHelp]},
                         {"obstacle", obstacleToCounting(session)}};
  }
  if (session.setup().mode == GameSetup::Ride) json["ride"] = rideJson(session);
  if (const std::optional<Pilot>& pilot = session.pilot())
    json["program"] = {
        {"line", pilot->line()}, {"words", pilot->words()}, {"complains", pilot->complains()}};
  return json;
}

Json piecesJson(const Session& session) {
  const std::span<const Cell> coins = session.level().coins();
  Json json{{"coins", std::vector(coins.begin(), coins.end())}, {"enemies", Json::array()}};
  for (const EnemyGroup::Enemy& enemy : session.enemyGroup().enemies())
    json["enemies"].push_back(enemy.beat);
  return json;
}

}  // namespace clew
