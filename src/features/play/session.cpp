#include "features/play/session.hpp"

#include <algorithm>
#include <utility>

#include "base/counts.hpp"
#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr std::size_t kHintCells = 12;
constexpr Tick kHintTicks = 4 * kTicksPerSecond;

/// The ticks to a command or a solver's step, by speed.
constexpr std::array<Tick, Session::kFastest> kBeats{120, 72, 44, 26, 14, 6, 1};

bool playsAlike(const GameSetup& one, const GameSetup& other) {
  return one.scene.blueprint == other.scene.blueprint && one.scene.ends == other.scene.ends &&
         one.scene.panes == other.scene.panes && one.rules == other.rules &&
         one.ghost == other.ghost;
}

}  // namespace

Session::Session(GameSetup setup) : setup_(std::move(setup)), timeline_(setup_.scene, 0) {}

void Session::change(GameSetup setup) {
  const bool keepsLevel = isReady() && playsAlike(setup, setup_);
  if (keepsLevel && setup.mode == GameSetup::Ride && setup_.mode != GameSetup::Ride) requirePaid();
  const bool restarts = setup.mode != setup_.mode || setup.racesSolver != setup_.racesSolver ||
                        (setup.mode == GameSetup::ByProgram && setup.program != setup_.program);
  if (!keepsLevel) {
    pilot_.reset();
    sight_.reset();
    game_.reset();
    enemyGroup_.reset();
    level_.reset();
    paid_ = false;
  }
  setup_ = std::move(setup);
  timeline_.change(setup_.scene);
  if (keepsLevel && restarts) restart();
  if (game_) game_->setOnFoot(setup_.firstPerson && setup_.mode == GameSetup::ByHand);
}

bool Session::prepareSome(const Deadline& deadline) {
  if (!timeline_.seek({Solving, isReady() ? solverSteps() : 0}, deadline, 0)) return false;
  if (isReady()) {
    followSolver();
    return true;
  }
  if (!level_) level_ = std::make_unique<Level>(timeline_.pane(0), setup_.rules);
  while (!level_->prepareSome()) {
    if (deadline.passed()) return false;
  }
  enemyGroup_.emplace(*level_);
  friend_.clear();
  ghostProblem_.clear();
  try {
    if (!setup_.ghost.empty()) friend_ = trailFromText(setup_.ghost, *level_);
  } catch (const InputError& error) {
    ghostProblem_ = error.what();
  }
  restart();
  if (setup_.mode == GameSetup::Ride && missingCoins() > 0) setup_.mode = GameSetup::ByHand;
  return true;
}

void Session::restart() {
  if (!enemyGroup_) return;
  Game& game = game_.emplace(*level_, *enemyGroup_);
  game.setOnFoot(setup_.firstPerson && setup_.mode == GameSetup::ByHand);
  sight_.emplace(*level_);
  pilot_.reset();
  solver_.jump(game.pose());
  friendsGlide_.jump(game.pose());
  friendsNext_ = 0;
  rideSteps_ = rideWait_ = hintLeft_ = 0;
  hint_.clear();
  riding_ = paused_ = showsSolution_ = false;
  unaided_ = true;
  ranFromAbove_ = ranInFirstPerson_ = false;
}

GameSetup::Help Session::help() const {
  if (setup_.mode != GameSetup::ByHand) return GameSetup::Programmed;
  return unaided_ ? GameSetup::NoHelp : GameSetup::Hint;
}

Tick Session::beat() const { return kBeats[static_cast<std::size_t>(speed_ - 1)]; }

Step Session::solverSteps() const {
  if (setup_.mode == GameSetup::Ride) return rideSteps_;
  return setup_.racesSolver ? game().worldTicks() / kMoveTicks : 0;
}

void Session::followSolver() {
  const Pane& pane = timeline_.pane(0);
  const Cell head = pane.outcome() == Outcome::Solved ? level_->goal() : pane.tally()[Tally::Head];
  if (head == kNoCell) return;
  const Space& space = level_->space();
  const Point at = centreOf(space, head);
  const Point from = solver_.pose().at;
  const Cell before = cellNear(space, solver_.target().at);
  if (at == solver_.target().at) return;
  const PortSet toHead =
      level_->ways(before) & space.portsWhere(before, [head](Cell next) { return next == head; });
  if (!toHead.empty())
    return solver_.follow(at,
                          setup_.mode == GameSetup::Ride ? beat() : kMoveTicks * game().slowness());

  // It arrives from nowhere, facing on from the cell that this one was reached from.
  const CellState state = pane.maze().at(head);
  solver_.jump({at, headingOf(state.hasFrom() ? Game::wayThrough(space, head, state.from()) * -1
                                              : at - from)});
}

void Session::playOn() {
  if (!game_ || !sight_) return;
  Game& game = *game_;
  if (pilot_) pilot_->tick(game, beat());
  const std::size_t visits = game.trail().size();
  const bool wasWon = game.isWon();
  game.tick();
  if (game.hasStarted() && !wasWon) (setup_.firstPerson ? ranInFirstPerson_ : ranFromAbove_) = true;
  for (const Visit& visit : std::span(game.trail()).subspan(visits)) sight_->moveTo(visit.cell);
  paid_ = missingCoins() == 0;

  for (; game.hasStarted() && friendsNext_ < friend_.size() &&
         friend_[friendsNext_].tick <= game.score().ticks;
       ++friendsNext_) {
    friendsGlide_.follow(centreOf(level_->space(), friend_[friendsNext_].cell), kMoveTicks);
  }
  friendsGlide_.tick();
}

void Session::tick() {
  if (paused_) return;
  solver_.tick();
  if (hintLeft_ > 0) --hintLeft_;
  if (hintLeft_ == 0) hint_.clear();
  if (setup_.mode != GameSetup::Ride) return playOn();
  riding_ = riding_ && timeline_.pane(0).outcome() == Outcome::Undecided;
  if (!riding_ || --rideWait_ > 0) return;
  ++rideSteps_;
  rideWait_ = beat();
}

void Session::passTime(Tick ticks) {
  if (game_ && !paused_ && setup_.mode == GameSetup::ByHand) game_->passTime(ticks);
}

bool Session::isActive() const {
  if (solver_.isMoving() || hintLeft_ > 0 || isRunning()) return true;
  // Between a program's runs and steps the clock stands still, and so do the enemies.
  return setup_.mode == GameSetup::ByHand ? game().isActive() : game().isMoving();
}

Game* Session::controls() {
  paused_ = false;
  return setup_.mode == GameSetup::ByHand && game_ ? &*game_ : nullptr;
}

void Session::run() {
  const bool hasEnded = pilot_ ? pilot_->state() == Pilot::State::Stopped
                               : timeline_.pane(0).outcome() != Outcome::Undecided;
  if (hasEnded) {
    restart();
    timeline_.seek({Solving, 0}, Deadline::never(), 0);
  }
  paused_ = false;
  riding_ = setup_.mode == GameSetup::Ride;
  if (setup_.mode == GameSetup::ByProgram)
    (pilot_ ? *pilot_ : pilot_.emplace(*level_, setup_.program)).run();
}

void Session::step() {
  if (!isRunning()) {
    run();
    halt();
  }
  if (pilot_) pilot_->step();
  if (setup_.mode == GameSetup::Ride) ++rideSteps_;
  riding_ = false;
}

void Session::halt() {
  riding_ = false;
  if (pilot_) pilot_->pause();
}

void Session::pause() {
  paused_ = setup_.mode == GameSetup::ByHand;
  halt();
}

bool Session::isRunning() const {
  return riding_ || (pilot_ && pilot_->state() == Pilot::State::Running);
}

int Session::missingCoins() const {
  const int price = std::min(setup_.rules.price, static_cast<int>(level_->coins().size()));
  return paid_ ? 0 : std::max(price - game().score().coins, 0);
}

void Session::requirePaid() const {
  const int missing = missingCoins();
  if (missing > 0)
    throw InputError("price", "The solver is locked. You need " +
                                  counted(static_cast<std::size_t>(missing), "more coin") + ".");
}

void Session::showHint() {
  requirePaid();
  hint_ = level_->wayFrom(game().cell(), kHintCells);
  hintLeft_ = kHintTicks;
  unaided_ = paused_ = false;
}

void Session::showSolution() {
  requirePaid();
  showsSolution_ = !showsSolution_;
  unaided_ = false;
}

std::vector<Point> Session::ghosts() const {
  std::vector<Point> places;
  if (setup_.mode == GameSetup::Ride) return places;
  if (setup_.racesSolver) places.push_back(solver_.pose().at);
  if (!friend_.empty()) places.push_back(friendsGlide_.pose().at);
  return places;
}

}  // namespace clew
