#include "runtime/pane.hpp"

#include <algorithm>

#include "algorithms/api/own.hpp"
#include "algorithms/generate/loops.hpp"
#include "algorithms/generate/registry.hpp"
#include "algorithms/generate/terrain.hpp"
#include "algorithms/solve/sight_lines.hpp"
#include "scene/endpoints.hpp"

namespace clew {
namespace {

Steps stepsOf(Run& run) {
  const SharedCode& code = run.pick().code;
  if (!code) return run.pick().algorithm->run(run);
  return code->recordings ? code->recordings->replay(run) : own::solver().run(run);
}

bool lacksTrace(const Run& run) { return run.pick().code && run.commentary() == nullptr; }

const Failure* failureOf(const Run& run) {
  if (run.commentary() == nullptr) return nullptr;
  const std::optional<Failure>& failure = run.commentary()->failure();
  return failure ? &*failure : nullptr;
}

/// What a solver does in a maze that its generator has not finished.
Steps forgo(Run& run, Outcome outcome) { co_return run.fail(own::Line("end"), outcome); }

}  // namespace

PanePlan PanePlan::of(const Scene& scene, std::size_t pane) {
  const Pairing& pairing = scene.panes[pane];
  const Pick solver =
      scene.conventions != nullptr ? scene.conventions->appliedTo(pairing.solver) : pairing.solver;
  return {scene.blueprint, pairing.generator, scene.ends,   solver,
          false,           scene.edits,       scene.changes};
}

Pane::Pane(PanePlan plan, std::size_t journalBytes, const Space* space)
    : plan_(std::move(plan)),
      space_(space != nullptr ? *space : Space::unprepared(plan_.blueprint.grid())),
      track_({{[this] { return setUp(); }},
              {[this] { return stepsOf(*carving_); },
               [this] {
                 // A graph as it was given has no wall to open, and a one-way edge is none.
                 const bool isGiven =
                     plan_.blueprint.graph && plan_.generator.algorithm == &asDrawn();
                 return openLoops(*maze_, isGiven ? 0 : plan_.blueprint.loops,
                                  random(Stream::Loops), tally_);
               },
               [this] { return furnish(); }, [this] { return settle(); }},
              {[this] { return solveUntilLastChange(); }, [this] { return solve(); },
               [this] { return conclude(); }}},
             tally_.words, journalBytes) {
  const Blueprint& blueprint = plan_.blueprint;
  if (blueprint.asTiles) tileSpace_ = Space::unprepared(blueprint.solvedGrid());
  resetTally(kNoCell, kNoCell);
}

std::unique_ptr<Pane> Pane::twin(std::size_t journalBytes) const {
  return std::make_unique<Pane>(plan_.unjudged(), journalBytes, &space_);
}

bool Pane::adopt(const PanePlan& plan) {
  if (plan == plan_) return true;
  if (!plan.carvesLike(plan_) || !track_.canRestart(Solving)) return false;
  track_.replan(Solving);
  if (plan.ends != plan_.ends || plan.edits != plan_.edits) {
    ends_.reset();
    leastCost_.reset();
  }
  plan_ = plan;
  return true;
}

void Pane::resetTally(Cell start, Cell goal) {
  tally_ = {};
  tally_[Tally::Head] = tally_[Tally::BandFirst] = tally_[Tally::BandLast] = tally_[Tally::Robot] =
      kNoCell;
  tally_[Tally::Start] = start;
  tally_[Tally::Goal] = goal;
}

/// Where start or goal is while the maze is being carved, if that is known so early.
Cell Pane::cellWhileCarving(Place place) const {
  const bool placed = plan_.ends.rule == EndsRule::Corners || plan_.ends.rule == EndsRule::ByHand;
  if (!placed || space_.has(Capability::Tiles)) return kNoCell;
  const Cell cell = space_.cellAt(plan_.blueprint.asTiles ? placeAsCell(place) : place);
  return plan_.blueprint.drawing && plan_.blueprint.drawing->isOutside(cell) ? kNoCell : cell;
}

Steps Pane::setUp() {
  // Free the last run first, so that two never exist at once.
  solvings_.clear();
  carving_.reset();
  tiles_.reset();
  maze_.reset();
  applied_.forgetMaze();
  resetTally(cellWhileCarving(plan_.ends.start), cellWhileCarving(plan_.ends.goal));
  while (!space_.prepareSome()) co_await Pace::rest();

  const SharedDrawing& drawing = plan_.blueprint.drawing;
  std::vector<std::uint8_t> sides(drawing.hasOutline() ? space_.cellCount() : 0);
  for (Cell cell = 0; cell < sides.size(); ++cell, co_await Pace::effort(4)) {
    sides[cell] = static_cast<std::uint8_t>(drawing->portsInside(cell).bits());
  }
  maze_ = std::make_unique<Maze>(sides.empty() ? space_ : space_.masked(std::move(sides)));
  while (!maze_->zeroSome()) co_await Pace::rest();
  carving_ = std::make_unique<Run>(tally_, *maze_, costs_, plan_.generator, random(Stream::Carving),
                                   drawing.get());
}

/// Turns the carved maze into the one to solve: tiles, diagonals and terrain.
Steps Pane::furnish() {
  const Blueprint& blueprint = plan_.blueprint;
  maze_->unmask(space_);  // A solver is not told the outline, which to it is only more walls.
  if (blueprint.asTiles) {
    tiles_ = std::make_unique<Maze>(solvedSpace());
    while (!tiles_->space().prepareSome() || !tiles_->zeroSome()) co_await Pace::rest();
    for (Cell cell = 0; cell < space_.cellCount(); ++cell, co_await Pace::effort(4)) {
      copyAsTiles(*maze_, cell, *tiles_);
    }
  }
  const Space& space = solvedMaze().space();
  for (Cell cell = 0; blueprint.diagonals && cell < space.cellCount();
       ++cell, co_await Pace::effort(1)) {
    addDiagonals(solvedMaze(), cell);
  }

  if (isPriced_) co_return;  // An earlier run has worked them out.
  std::vector<std::uint8_t> costs;
  const bool painted = blueprint.drawing.hasTerrain();
  if (blueprint.terrain || painted) {
    const Terrain terrain(space, random(Stream::Terrain));
    costs.reserve(space.cellCount());
    for (Cell cell = 0; cell < space.cellCount(); ++cell, co_await Pace::effort(4)) {
      const Cell drawn =
          painted && blueprint.asTiles ? space_.cellAt(placeAsCell(space.placeOf(cell))) : cell;
      costs.push_back(painted ? static_cast<std::uint8_t>(blueprint.drawing->terrain(drawn))
                              : terrain.costOf(cell));
    }
  }
  costs_ = Costs(space, blueprint.diagonals, std::move(costs));
  isPriced_ = true;
}

/// Clears the working of the generator, or of an earlier solver, lays the edits, and places start
/// and goal.
Steps Pane::settle() {
  solvings_.clear();
  tally_[Tally::Result] = static_cast<U32>(Outcome::Undecided);
  Maze& maze = solvedMaze();
  const Cell cells = maze.space().cellCount();
  for (Cell first = 0; first < cells; first += kWordsPerSlice) {
    maze.unmarkAll(first, std::min<Cell>(first + kWordsPerSlice, cells));
    co_await Pace::rest();
  }
  applied_.takeOff(maze);
  lay(plan_.edits);
  applied_.reprice(plan_.edits, costs_, maze.space());
  if (!ends_) {
    EndFinder finder(maze, costs_, plan_.ends, carving_->home(), random(Stream::Endpoints));
    while (!finder.searchSome()) co_await Pace::rest();
    ends_ = {finder.start(), finder.goal()};
    if (plan_.ends.moreGoals.empty()) leastCost_ = finder.distance();
  }
  const U32 loops = tally_[Tally::Loops];
  resetTally(ends_->first, ends_->second);
  tally_[Tally::Loops] = loops;
  if (failureOf(*carving_) != nullptr)
    tally_[Tally::Result] = static_cast<U32>(carving_->outcome());
  answers_.assign(plan_.changes.size() + 1, {});
  addSolving();
  for (const Place place : plan_.ends.moreGoals) {
    const Cell goal = floorNear(maze, maze.space().cellAt(place));
    if (!solving()->isGoal(goal)) solving()->addGoal(goal);
  }
}

std::vector<Cell> Pane::lay(const Edits& edits) {
  const Blueprint& blueprint = plan_.blueprint;
  return applied_.apply(edits, solvedMaze(), blueprint.asTiles ? nullptr : blueprint.drawing.get(),
                        blueprint.diagonals);
}

void Pane::addSolving() {
  solvings_.push_back(
      std::make_unique<Run>(tally_, solvedMaze(), costs_, plan_.solver, random(Stream::Solving)));
  for (const Cell goal : solvings_.front()->goals().subspan(1)) solvings_.back()->addGoal(goal);
}

Steps Pane::solve() {
  const bool isUnfinished = lacksTrace(*carving_) || failureOf(*carving_) != nullptr;
  return isUnfinished ? forgo(*solving(), carving_->outcome()) : stepsOf(*solving());
}

/// Each search is broken off at the next change, or waits for it.
Steps Pane::solveUntilLastChange() {
  Step done = 0;
  for (const auto& [after, edits] : plan_.changes) {
    const Steps search = solve();
    while (done < after && !search.done()) {
      const bool hasStepped = Pace::runStepOf(search);
      // A replanner's first step takes in all that has changed.
      if (hasStepped || search.done()) solving()->forgetChanges();
      if (search.done()) co_await conclude();
      if (hasStepped || search.done()) {
        ++done;
        co_await Pace::step();
      } else {
        co_await Pace::rest();
      }
    }
    for (; done < after; ++done) {
      ++tally_[Tally::Waited];
      co_await Pace::step();
    }
    co_await change(edits);
    ++done;
    co_await Pace::step();
  }
}

/// A replanner keeps its frontier, and its other marks fade. Any other solver loses them all.
Steps Pane::change(const Edits& edits) {
  const bool replans = plan_.solver.algorithm->replans;
  if (replans) {
    solving()->goOnAfter(lay(edits));
  } else {
    lay(edits);
    addSolving();
  }
  Maze& maze = solvedMaze();
  U32 frontier = 0;
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell, co_await Pace::effort(1)) {
    if (!replans && maze.at(cell) != maze.at(cell).bare()) maze.unmark(cell);
    if (maze.markOf(cell) == Mark::Visited) maze.mark(cell, Mark::Noticed);
    frontier += maze.markOf(cell) == Mark::Frontier ? 1U : 0U;
  }
  ++tally_[Tally::Changes];
  tally_[Tally::Frontier] = frontier;
  tally_[Tally::VisitedBefore] = tally_[Tally::Visited];
  tally_[Tally::Head] = kNoCell;
  tally_[Tally::Result] = static_cast<U32>(Outcome::Undecided);
}

/// Collects the solver's answer.
Steps Pane::conclude() {
  const Maze& maze = solvedMaze();
  const Run& run = *solving();
  Answer& answer = answers_[tally_[Tally::Changes]];
  if (run.outcome() == Outcome::Solved) {
    std::vector<Cell>& path = answer.path;
    if (!run.answer().empty()) {
      path.assign(run.answer().begin(), run.answer().end());
    } else if (const List* route = run.route()) {
      path.assign(route->contents().begin(), route->contents().end());
    } else if (isAnyAngle()) {
      path = tilesAlong(maze, cornersTo(run.reached()));
    } else {
      for (path.assign(1, run.reached()); path.back() != run.start(); co_await Pace::effort(1))
        path.push_back(maze.space().neighbour(path.back(), maze.at(path.back()).from()));
      std::ranges::reverse(path);
    }
    answer.length = isAnyAngle() ? lengthAlong(maze, costs_, cornersTo(run.reached()))
                                 : costs_.lengthOf(maze.space(), path);
    if (plan_.judged) co_await judge(answer);
  }
  tally_[Tally::Head] = kNoCell;
  tally_[Tally::Result] = static_cast<U32>(run.outcome());
}

/// Against the cheapest path along the passages, as they are now.
Steps Pane::judge(Answer& answer) {
  std::optional<U32> afterChanges;
  std::optional<U32>& least = tally_[Tally::Changes] == 0 ? leastCost_ : afterChanges;
  if (!least) {
    Flood flood(solvedMaze(), costs_, solving()->start());
    while (!flood.spreadSome(solving()->goals())) co_await Pace::rest();
    least = solving()->isGoal(flood.farthest()) ? flood.distance() : 0;
  }
  if (*least == 0) co_return;
  const double units = isAnyAngle()
                           ? answer.length * costs_.straight()
                           : static_cast<double>(costs_.unitsOf(solvedSpace(), answer.path));
  // Units make a diagonal a little too long. And a robot may have passed where a wall now stands.
  constexpr double kErrorOfUnits = 0.002;
  const double excess = (units - *least) / *least;
  answer.excess = isAnyAngle() && excess < -kErrorOfUnits ? excess : std::max(excess, 0.0);
}

std::vector<Cell> Pane::cornersTo(Cell tile) const {
  std::vector<Cell> corners{tile};
  while (corners.back() != solving()->start())
    corners.push_back((*solving()->parents())[corners.back()] - 1);
  std::ranges::reverse(corners);
  return corners;
}

bool Pane::isAtChange() const {
  const U32 made = isCarved() ? tally_[Tally::Changes] : 0;
  return made > 0 && track_.stepsInto(Solving) == plan_.changes[made - 1].after + 1;
}

const Run* Pane::startedRun() const {
  if (isAtChange() && !plan_.solver.algorithm->replans) return nullptr;
  return track_.stepsInto(isCarved() ? Solving : Carving) > 0 ? run() : nullptr;
}

const Commentary* Pane::remarks(bool showsFaults) const {
  const Run* run = startedRun();
  const Commentary* commentary = run != nullptr ? run->commentary() : nullptr;
  return commentary != nullptr && commentary->hasRemarks(showsFaults) ? commentary : nullptr;
}

const Failure* Pane::failure() const {
  if (!isCarved()) return nullptr;
  if (const Failure* failure = failureOf(*carving_)) return failure;
  return outcome() == Outcome::Undecided ? nullptr : failureOf(*solving());
}

bool Pane::hasFailedToCarve() const { return isCarved() && failureOf(*carving_) != nullptr; }

bool Pane::isWaiting() const {
  return isCarved() && failureOf(*carving_) == nullptr &&
         (lacksTrace(*carving_) || (track_.hasFinished(Solving) && lacksTrace(*solving())));
}

std::span<const Cell> Pane::path() const {
  return outcome() == Outcome::Solved ? std::span(answer().path) : std::span<const Cell>();
}

std::optional<double> Pane::length() const {
  return outcome() == Outcome::Solved ? std::optional(answer().length) : std::nullopt;
}

std::optional<double> Pane::distanceToGoal() const {
  const bool measured =
      plan_.ends.rule == EndsRule::Farthest || plan_.ends.rule == EndsRule::Longest;
  if (!measured || !isCarved() || !leastCost_ || !plan_.ends.moreGoals.empty()) return std::nullopt;
  return static_cast<double>(*leastCost_) / costs_.straight();
}

U32 Pane::expanded() const {
  return tally_[Tally::Visited] -
         (outcome() == Outcome::Solved && solving()->stoppedOnTaking() ? 1 : 0);
}

std::optional<double> Pane::excess() const {
  return outcome() == Outcome::Solved && plan_.judged ? std::optional(answer().excess)
                                                      : std::nullopt;
}

std::optional<bool> Pane::isShortest() const {
  return excess() ? std::optional(answer().excess <= 0) : std::nullopt;
}

}  // namespace clew
