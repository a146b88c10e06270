#include "features/play/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "features/play/body.hpp"
#include "space/compass.hpp"

namespace clew {
namespace {

/// A move is hurried when more are waiting.
constexpr Tick kHurriedTicks = 9;
/// A key is held, and not just tapped, after this long.
constexpr Tick kHoldTicks = 24;
constexpr std::size_t kMostWaiting = 1024;
constexpr Tick kBumpTicks = 14;

/// The cosine of the widest angle between a direction pressed and a side that it can mean.
constexpr double kLeastAlignment = 0.48;

// For each tick.
constexpr double kWalkingSpeed = 0.026;
constexpr double kTurningSpeed = 13;
constexpr Tick kTicksBetweenHits = 20;

}  // namespace

Point Game::wayThrough(const Space& space, Cell cell, Port port) {
  const Point centre = centreOf(space, cell);
  const Point way = (space.ports(cell).has(port) && space.has(Capability::Rings) && cell > 0 &&
                             port != kEast && port != kWest
                         ? centreOf(space, space.neighbour(cell, port))
                         : segmentOf(space, cell, port).middle()) -
                    centre;
  return way == Point{} ? Point{0, -1} : way * (1 / lengthOf(way));
}

Port Game::firstWay(const Level& level) {
  const PortSet ways = level.ways(level.start());
  const PortSet onward = ways - PortSet{kNorth, kNorthEast};
  if (!onward.empty()) return onward.first();
  return (ways.empty() ? level.space().outlineOf(level.start()) : ways).first();
}

Game::Game(const Level& level, EnemyGroup& enemyGroup)
    : level_(&level),
      enemyGroup_(&enemyGroup),
      glide_({centreOf(level.space(), level.start()),
              headingOf(wayThrough(level.space(), level.start(), firstWay(level)))}),
      trail_{{0, level.start()}},
      coins_(level.coins().begin(), level.coins().end()) {
  enemyGroup.reset();
}

void Game::press(Point way) {
  if (moves_.size() < kMostWaiting && way != Point{})
    moves_.push_back({way * (1 / lengthOf(way)), kNorth, kMoveTicks});
}

void Game::hold(std::optional<Point> way) {
  // Changing keys in mid-run keeps the run going.
  if (!held_) heldFor_ = 0;
  held_ = way && *way != Point{} ? std::optional(*way * (1 / lengthOf(*way))) : std::nullopt;
}

void Game::go(Port port, Tick ticks) { moves_.push_back({std::nullopt, port, ticks}); }

void Game::climb(bool isUp) {
  if (moves_.size() < kMostWaiting) moves_.push_back({std::nullopt, kNorth, kMoveTicks, isUp});
}

void Game::face(Port port, Tick ticks) {
  started_ = true;
  glide_.send(
      {centreOf(level_->space(), cell()), headingOf(wayThrough(level_->space(), cell(), port))},
      ticks);
}

void Game::setOnFoot(bool onFoot) {
  if (std::exchange(onFoot_, onFoot) == onFoot) return;
  held_.reset();
  steering_ = {};
  if (!onFoot && !glide_.isMoving())
    glide_.send({centreOf(level_->space(), cell()), glide_.pose().heading}, kMoveTicks);
}

std::optional<Port> Game::passageTowards(Point way) const {
  std::optional<Port> best;
  double most = 0;
  for (const Port port : level_->ways(cell()) - stairsOf(level_->space(), cell())) {
    const Point through = wayThrough(level_->space(), cell(), port);
    const double merit = dotOf(through, way) + 0.001 * leaning_ * through.x;
    if (dotOf(through, way) < kLeastAlignment || merit <= most) continue;
    best = port;
    most = merit;
  }
  return best;
}

void Game::makeMove(const Move& move, bool mayHit) {
  const Space& space = level_->space();
  std::optional<Port> port = move.way ? passageTowards(*move.way) : move.port;
  if (move.climbsUp) {
    const PortSet stairs = stairsOf(space, cell()) & level_->ways(cell());
    const PortSet up = space.portsWhere(cell(), [&](Cell next) { return next > cell(); });
    const PortSet wanted = *move.climbsUp ? stairs & up : stairs - up;
    if (wanted.empty()) return;
    port = wanted.first();
  }
  Point way = port ? wayThrough(space, cell(), *port) : move.way.value_or(Point{});
  if (move.way && std::abs(move.way->x) > 0.1) leaning_ = move.way->x > 0 ? 1 : -1;
  if (port && level_->ways(cell()).has(*port)) {
    started_ = true;
    const Cell next = space.neighbour(cell(), *port);
    // Over a seam or by stairs, it comes in from the side by which it enters.
    if (cellBeside(space, cell(), *port) == kNoCell) {
      const Point side = segmentOf(space, next, space.back(cell(), *port)).middle();
      way = wayThrough(space, next, space.back(cell(), *port)) * -1;
      glide_.jump({side, headingOf(way)});
    }
    glide_.send({centreOf(space, next), headingOf(way)},
                move.way && !moves_.empty() ? kHurriedTicks : move.ticks);
    enter(next);
  } else if (mayHit) {
    started_ = true;
    ++score_.wallHits;
    bump_ = way;
    bumpLeft_ = kBumpTicks;
  }
}

void Game::walkOn() {
  const Heading turn = std::exchange(looking_, 0) +
                       static_cast<Heading>(std::lround(steering_.turn * kTurningSpeed));
  Pose pose{glide_.pose().at, normalised(glide_.pose().heading + turn)};
  const Point wish = directionOf(pose.heading) * steering_.forward +
                     rightOf(directionOf(pose.heading)) * steering_.sideways;
  ++freeFor_;
  if (wish == Point{}) return glide_.jump(pose);

  started_ = true;
  const Stride stride =
      walk(level_->maze(), cell(), pose.at, wish * (kWalkingSpeed / std::max(lengthOf(wish), 1.0)));
  if (stride.blocked && std::exchange(freeFor_, 0) > kTicksBetweenHits) ++score_.wallHits;
  glide_.jump({stride.at, pose.heading});
  if (stride.cell != cell()) enter(stride.cell);
}

void Game::enter(Cell cell) {
  trail_.push_back({score_.ticks, cell});
  ++score_.moves;
  if (!level_->isOnSolution(cell)) ++score_.strays;
  score_.coins += static_cast<int>(std::erase(coins_, cell));
  checkCatch();
}

void Game::checkCatch() {
  if (isWon() || !enemyGroup_->catches(cell())) return;
  ++score_.catches;
  trail_.push_back({score_.ticks, level_->start()});
  glide_.jump({centreOf(level_->space(), cell()),
               headingOf(wayThrough(level_->space(), cell(), firstWay(*level_)))});
  enemyGroup_->reset();
  moves_.clear();
  held_.reset();
}

void Game::tick() {
  bumpLeft_ = std::max<Tick>(bumpLeft_ - 1, 0);
  ++heldFor_;
  if (isWon()) {
    moves_.clear();
    return glide_.tick();
  }
  if (!glide_.isMoving() && !moves_.empty()) {
    const Move move = moves_.front();
    moves_.pop_front();
    makeMove(move, true);
  } else if (!glide_.isMoving() && onFoot_) {
    walkOn();
  } else if (!glide_.isMoving() && held_ && heldFor_ > kHoldTicks) {
    makeMove({held_, kNorth, kMoveTicks}, false);
  }
  glide_.tick();
  if (!started_ || isWon()) return;
  ++score_.ticks;
  worldThirds_ += kSlownessOnFoot / slowness();
  enemyGroup_->tick(cell(), slowness());
  checkCatch();
}

Pose Game::pose() const {
  const auto lean = static_cast<double>(std::min(bumpLeft_, kBumpTicks - bumpLeft_));
  return {glide_.pose().at + bump_ * (0.3 * lean / kBumpTicks), glide_.pose().heading};
}

bool Game::isActive() const {
  return isMoving() || (!isWon() && (started_ || steering_ != Steering{} || looking_ != 0));
}

}  // namespace clew
