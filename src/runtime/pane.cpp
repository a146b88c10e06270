#include "runtime/pane.hpp"

#include <algorithm>

#include "algorithms/api/own.hpp"
#include "algorithms/generate/loops.hpp"
#include "algorithms/generate/terrain.hpp"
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
  return {scene.blueprint, pairing.generator, scene.ends, solver, false, scene.edits};
}

Pane::Pane(PanePlan plan, std::size_t journalBytes, const Space* space)
    : plan_(std::move(plan)),
      space_(space != nullptr ? *space
                              : Space::unprepared(plan_.blueprint.shape, plan_.blueprint.size)),
      track_({{[this] { return setUp(); }},
              {[this] { return stepsOf(*carving_); },
               [this] {
                 return openLoops(*maze_, plan_.blueprint.loops, random(Stream::Loops), tally_);
               },
               [this] { return furnish(); }, [this] { return settle(); }},
              {[this] { return solve(); }, [this] { return conclude(); }}},
             tally_.words, journalBytes) {
  const Blueprint& blueprint = plan_.blueprint;
  if (blueprint.asTiles) tileSpace_ = Space::unprepared(Shape::Tile, blueprint.solvedSize());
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
  tally_[Tally::Head] = tally_[Tally::BandFirst] = tally_[Tally::BandLast] = kNoCell;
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
  solving_.reset();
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
  solving_.reset();
  tally_[Tally::Result] = static_cast<U32>(Outcome::Undecided);
  Maze& maze = solvedMaze();
  const Cell cells = maze.space().cellCount();
  for (Cell first = 0; first < cells; first += kWordsPerSlice) {
    maze.unmarkAll(first, std::min<Cell>(first + kWordsPerSlice, cells));
    co_await Pace::rest();
  }
  const Blueprint& blueprint = plan_.blueprint;
  applied_.takeOff(maze);
  applied_.apply(plan_.edits, maze, blueprint.asTiles ? nullptr : blueprint.drawing.get(),
                 blueprint.diagonals);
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
  solving_ = std::make_unique<Run>(tally_, maze, costs_, plan_.solver, random(Stream::Solving));
  for (const Place place : plan_.ends.moreGoals) {
    const Cell goal = floorNear(maze, maze.space().cellAt(place));
    if (!solving_->isGoal(goal)) solving_->addGoal(goal);
  }
}

Steps Pane::solve() {
  const bool isUnfinished = lacksTrace(*carving_) || failureOf(*carving_) != nullptr;
  return isUnfinished ? forgo(*solving_, carving_->outcome()) : stepsOf(*solving_);
}

/// Collects the solver's answer, and judges it.
Steps Pane::conclude() {
  const Maze& maze = solvedMaze();
  const Space& space = maze.space();
  const Cell start = tally_[Tally::Start];

  if (solving_->outcome() == Outcome::Solved) {
    if (!solving_->answer().empty()) {
      path_.assign(solving_->answer().begin(), solving_->answer().end());
    } else if (const List* route = solving_->route()) {
      path_.assign(route->contents().begin(), route->contents().end());
    } else {
      path_.assign(1, solving_->reached());
      while (path_.back() != start) {
        path_.push_back(space.neighbour(path_.back(), maze.at(path_.back()).from()));
        co_await Pace::effort(1);
      }
      std::ranges::reverse(path_);
    }
    length_ = costs_.lengthOf(space, path_);

    if (plan_.judged && !leastCost_) {
      Flood flood(maze, costs_, start);
      while (!flood.spreadSome(solving_->goals())) co_await Pace::rest();
      leastCost_ = flood.distance();
    }
    const auto least = static_cast<double>(leastCost_.value_or(0));
    excess_ = least > 0 ? (static_cast<double>(costs_.unitsOf(space, path_)) - least) / least : 0;
  }
  tally_[Tally::Head] = kNoCell;
  tally_[Tally::Result] = static_cast<U32>(solving_->outcome());
}

const Run* Pane::startedRun() const {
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
  return outcome() == Outcome::Undecided ? nullptr : failureOf(*solving_);
}

bool Pane::isWaiting() const {
  return isCarved() && failureOf(*carving_) == nullptr &&
         (lacksTrace(*carving_) || (track_.hasFinished(Solving) && lacksTrace(*solving_)));
}

std::span<const Cell> Pane::path() const {
  return outcome() == Outcome::Solved ? std::span(path_) : std::span<const Cell>();
}

std::optional<double> Pane::length() const {
  return outcome() == Outcome::Solved ? std::optional(length_) : std::nullopt;
}

std::optional<double> Pane::distanceToGoal() const {
  const bool measured =
      plan_.ends.rule == EndsRule::Farthest || plan_.ends.rule == EndsRule::Longest;
  if (!measured || !isCarved() || !leastCost_ || !plan_.ends.moreGoals.empty()) return std::nullopt;
  return static_cast<double>(*leastCost_) / costs_.straight();
}

U32 Pane::expanded() const {
  return tally_[Tally::Visited] -
         (outcome() == Outcome::Solved && solving_->stoppedOnTaking() ? 1 : 0);
}

std::optional<double> Pane::excess() const {
  return outcome() == Outcome::Solved && plan_.judged ? std::optional(excess_) : std::nullopt;
}

std::optional<bool> Pane::isShortest() const {
  return excess() ? std::optional(excess_ == 0) : std::nullopt;
}

}  // namespace clew
