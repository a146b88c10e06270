#include "clew/scene/pane.hpp"

#include <algorithm>

#include "clew/generate/loops.hpp"
#include "clew/scene/endpoints.hpp"

namespace clew {

PanePlan PanePlan::of(const Scene& scene, std::size_t pane) {
  const Pairing& pairing = scene.panes[pane];
  return {scene.blueprint, pairing.generator, scene.ends, pairing.solver, scene.panes.size() > 1};
}

Pane::Pane(PanePlan plan, std::size_t journalBytes, std::shared_ptr<const Grid> grid)
    : plan_(std::move(plan)),
      grid_(grid ? std::move(grid)
                 : std::make_shared<const Grid>(plan_.blueprint.shape, plan_.blueprint.size)),
      track_({{[this] { return setUp(); }},
              {[this] { return plan_.generator.algorithm->run(*carving_); },
               [this] {
                 return openLoops(*maze_, plan_.blueprint.loops, random(Stream::Loops),
                                  track_.pace(), tally_);
               },
               [this] { return settle(); }},
              {[this] { return plan_.solver.algorithm->run(*solving_); },
               [this] { return conclude(); }}},
             tally_.words, journalBytes) {
  resetTally(kNoCell, kNoCell);
}

bool Pane::adopt(const PanePlan& plan) {
  if (plan == plan_) return true;
  if (!plan.carvesLike(plan_) || !track_.canRestart(Solving)) return false;
  track_.replan(Solving);
  if (plan.ends != plan_.ends) {
    ends_.reset();
    leastCost_.reset();
  }
  plan_ = plan;
  return true;
}

void Pane::resetTally(Cell start, Cell goal) {
  tally_ = {};
  tally_[Tally::Head] = kNoCell;
  tally_[Tally::Start] = start;
  tally_[Tally::Goal] = goal;
}

Steps Pane::setUp() {
  // Free the last run first, so that two never exist at once.
  solving_.reset();
  carving_.reset();
  maze_.reset();
  const Ends& ends = plan_.ends;
  if (ends.rule == EndsRule::Corners || ends.rule == EndsRule::ByHand) {
    resetTally(grid_->cellAt(ends.start), grid_->cellAt(ends.goal));
  } else {
    resetTally(kNoCell, kNoCell);
  }
  maze_ = std::make_unique<Maze>(grid_, track_.journal());
  while (!maze_->zeroSome()) co_await Pace::rest();
  carving_ = std::make_unique<Run>(track_, tally_, *maze_, costs_, plan_.generator,
                                   random(Stream::Carving));
}

/// Clears the working of the generator, or of an earlier solver, and places start and goal.
Steps Pane::settle() {
  solving_.reset();
  tally_[Tally::Result] = static_cast<Word>(Outcome::Undecided);
  for (Cell first = 0; first < grid_->cellCount(); first += kWordsPerSlice) {
    maze_->unmarkAll(first, std::min<Cell>(first + kWordsPerSlice, grid_->cellCount()));
    co_await Pace::rest();
  }
  if (!ends_) {
    EndFinder finder(*maze_, costs_, plan_.ends, random(Stream::Endpoints));
    while (!finder.searchSome()) co_await Pace::rest();
    ends_ = {finder.start(), finder.goal()};
  }
  const Word loops = tally_[Tally::Loops];
  resetTally(ends_->first, ends_->second);
  tally_[Tally::Loops] = loops;
  solving_ =
      std::make_unique<Run>(track_, tally_, *maze_, costs_, plan_.solver, random(Stream::Solving));
}

/// Collects the solver's answer, and judges it.
Steps Pane::conclude() {
  const Cell start = tally_[Tally::Start];
  const Cell goal = tally_[Tally::Goal];
  if (solving_->outcome() == Outcome::Solved) {
    if (const List* route = solving_->route()) {
      path_.assign(route->contents().begin(), route->contents().end());
    } else {
      path_.assign(1, goal);
      while (path_.back() != start) {
        path_.push_back(grid_->neighbour(path_.back(), maze_->at(path_.back()).from()));
        co_await track_.pace().effort(1);
      }
      std::ranges::reverse(path_);
    }
    length_ = costs_.lengthOf(*grid_, path_);

    if (plan_.judged && !leastCost_) {
      Flood flood(*maze_, costs_, start);
      while (!flood.spreadSome(goal)) co_await Pace::rest();
      leastCost_ = flood.distance();
    }
    shortest_ = plan_.judged && costs_.unitsOf(*grid_, path_) == leastCost_;
  }
  tally_[Tally::Head] = kNoCell;
  tally_[Tally::Result] = static_cast<Word>(solving_->outcome());
}

const Run* Pane::startedRun() const {
  return track_.stepsInto(isCarved() ? Solving : Carving) > 0 ? run() : nullptr;
}

std::span<const Cell> Pane::path() const {
  return outcome() == Outcome::Solved ? std::span(path_) : std::span<const Cell>();
}

std::optional<double> Pane::length() const {
  return outcome() == Outcome::Solved ? std::optional(length_) : std::nullopt;
}

std::optional<bool> Pane::isShortest() const {
  return outcome() == Outcome::Solved && plan_.judged ? std::optional(shortest_) : std::nullopt;
}

}  // namespace clew
