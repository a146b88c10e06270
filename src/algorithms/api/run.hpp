#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/api/algorithm.hpp"
#include "algorithms/api/edge_notes.hpp"
#include "algorithms/api/exhibit.hpp"
#include "algorithms/api/tally.hpp"
#include "algorithms/api/walk.hpp"
#include "base/random.hpp"
#include "maze/costs.hpp"
#include "maze/drawing.hpp"
#include "maze/maze.hpp"
#include "step/containers.hpp"
#include "step/track.hpp"

namespace clew {

/// All that one algorithm works with: the maze, its random stream, its options, its containers and
/// the step points. It outlives the coroutine, so the containers can be rewound and inspected.
class Run {
 public:
  Run(Tally& tally, Maze& maze, const Costs& costs, Pick pick, Random random,
      const Drawing* drawing = nullptr);

  Maze& maze() const { return *maze_; }
  const Space& space() const { return maze_->space(); }
  const Costs& costs() const { return *costs_; }
  const Pick& pick() const { return pick_; }
  Random& random() { return random_; }
  /// For a user's code, which has a random source of its own.
  U32 seed() const { return Random(random_).next(); }
  template <typename Value>
  Value option(const OptionOf<Value>& option) const {
    return static_cast<Value>(pick_.valueOf(option));
  }
  Cell start() const { return (*tally_)[Tally::Start]; }
  /// The first goal. A solver ends at whichever of goals() it comes to.
  Cell goal() const { return (*tally_)[Tally::Goal]; }
  std::span<const Cell> goals() const { return goals_; }
  bool isGoal(Cell cell) const { return cell == goal() || (goals_.size() > 1 && isAnyGoal(cell)); }
  void addGoal(Cell cell) { goals_.push_back(cell); }
  /// The scene's, if it has one.
  const Drawing* drawing() const { return drawing_; }
  Cell randomCell();

  /// A random walk's next move.
  Port randomPort(Cell cell) {
    const PortSet ports = space().ports(cell);
    // The same draw, but as a predictable branch, so that it need not wait for `ports` to load.
    constexpr PortSet kEveryOther = PortSet::fromBits(0x55);
    if (ports == kEveryOther) return static_cast<Port>(2 * random_.oneOfFew(4));
    return random_.pick(ports);
  }

  /// A generator's own start, or kNoCell.
  Cell home() const { return home_; }
  void setHome(Cell cell) { home_ = cell; }
  /// Where an algorithm that might never end gives up.
  Step stepLimit() const { return std::max<Step>(10'000'000, Step{8} * space().cellCount()); }

  // Step points.

  /// Marks a line of pseudocode within a step.
  static void at(LineNumber line, Cell subject) {
    Journal::markLine(static_cast<unsigned>(line), subject);
  }
  /// Ends a step at a line, with the cell that is being worked on.
  Pace::StepPause step(LineNumber line, Cell head) {
    const auto pause = Pace::step();
    // Nobody sees a step that the run does not stop at, and every logged step is a stop.
    if (Pace::isOutOfSteps()) [[unlikely]] {
      at(line, head);
      (*tally_)[Tally::Head] = head;
    }
    return pause;
  }
  /// Call this in any loop within a step that may touch more than a few thousand cells.
  static auto effort(Step cells = 1) { return Pace::effort(cells); }

  // Containers.

  template <typename Kind, typename... Arguments>
  Kind& keep(Arguments&&... arguments) {
    auto container = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    Kind& kept = *container;
    containers_.push_back(std::move(container));
    return kept;
  }
  /// For all that a replanner knows. It is made the first time, and is there for every later one.
  template <typename Kind, typename... Arguments>
  Kind& keepOnce(Arguments&&... arguments) {
    if (keptOnce_ == nullptr) keptOnce_ = &keep<Kind>(std::forward<Arguments>(arguments)...);
    return static_cast<Kind&>(*keptOnce_);
  }
  /// Await it after keeping a container that has an entry for each cell, and before using that.
  Steps prepare();
  /// A list of adjacent cells that is drawn as a line. If a solver keeps one, it is its answer;
  /// else that is traced from the goal along the cells' ways back.
  List& keepRoute(std::string_view name);
  /// A walk, which is drawn like a route though it marks no cells.
  Walk& keepWalk(std::string_view name);
  /// A set for each cell. Each is drawn in a colour of its own.
  DisjointSets& keepSetsOfCells(std::string_view name);
  /// Notes on edges, which are drawn.
  EdgeNotes& keepNotes();

  /// For each cell that a search has come to, one more than the cell that it comes straight from.
  Table& keepParents();
  const Table* parents() const { return parents_; }

  std::span<const std::unique_ptr<Container>> containers() const { return containers_; }
  const List* route() const { return route_; }
  const Walk* walk() const { return walk_; }
  const DisjointSets* sets() const { return sets_ ? &sets_() : nullptr; }
  const EdgeNotes* notes() const { return notes_; }

  // For a replanner.

  /// Forgets how it ended, since the passages of these cells may have changed.
  void goOnAfter(const std::vector<Cell>& changed) {
    changed_.insert(changed_.end(), changed.begin(), changed.end());
    outcome_ = Outcome::NoPath;
  }
  void forgetChanges() { changed_.clear(); }
  std::span<const Cell> changedCells() const { return changed_; }
  U32 frontierSize() const { return (*tally_)[Tally::Frontier]; }
  Cell robot() const {
    return (*tally_)[Tally::Robot] == kNoCell ? start() : (*tally_)[Tally::Robot];
  }
  void moveRobot(Cell cell) { (*tally_)[Tally::Robot] = cell; }
  /// Takes a cell off the frontier without visiting it.
  void setAside(Cell cell, Mark as) {
    if (!isFrontier(maze_->markOf(cell))) return;
    --(*tally_)[Tally::Frontier];
    maze_->set(cell, maze_->at(cell).withMark(as));
  }

  // For the inspector. Routes, walks and sets exhibit themselves. These outlive the coroutine, so
  // they must not refer to its locals.

  void exhibit(Exhibit exhibit) { exhibits_.push_back(std::move(exhibit)); }
  /// Sets of all cells, or of the columns of the band.
  void exhibitSets(std::string_view name, std::function<const DisjointSets&()> sets);
  void measureBy(std::function<Figures(Cell)> figures) { figures_ = std::move(figures); }
  /// For a cell that can be in two exhibits at once, with other figures in each.
  void measureRowsBy(std::size_t exhibit, std::function<Figures(Cell)> figures) {
    exhibits_[exhibit].figures = std::move(figures);
  }
  std::span<const Exhibit> exhibits() const { return exhibits_; }
  Figures figuresOf(Cell cell) const { return figures_ ? figures_(cell) : Figures{}; }

  // For a replay of a user's code.

  void setCommentary(std::unique_ptr<Commentary> commentary) {
    commentary_ = std::move(commentary);
  }
  const Commentary* commentary() const { return commentary_.get(); }
  /// What a Heuristic gives in place of its own, as Heuristic::tableOf() makes them.
  void setEstimates(std::vector<U32> estimates) { estimates_ = std::move(estimates); }
  std::span<const U32> estimates() const { return estimates_; }
  /// Its path, or if it has failed, as much of that as is sound.
  void answerWith(std::vector<Cell> path) { answer_ = std::move(path); }
  std::span<const Cell> answer() const { return answer_; }

  // Marks.

  /// The shade for a count of cells, such as a place in the order of visits.
  U32 shadeOf(U32 count) const {
    return std::min(count >> shadeShift_, CellState::kShadeLimit - 1);
  }

  /// Adds a cell to the end of the route, shaded by how far along it is.
  void extendRoute(Cell cell) {
    maze_->mark(cell, Mark::Active, shadeOf(route_->size()));
    route_->push(cell);
  }

  /// Highlights a rectangle of cells by two corners. It costs the same at any size.
  void showBand(Cell first, Cell last) {
    (*tally_)[Tally::BandFirst] = first;
    (*tally_)[Tally::BandLast] = last;
  }
  void showRow(std::uint32_t row) {
    showBand(space().rowStart(row), space().rowStart(row) + space().rowLength(row) - 1);
  }
  void hideBand() { showBand(kNoCell, kNoCell); }

  /// The passages for a search to look through. Looking back the way it came finds nothing and
  /// costs a mispredicted branch, so that is left out unless its lines are being logged.
  PortSet waysOn(Cell cell) const {
    const CellState state = maze_->at(cell);
    return Journal::isListening() ? state.passages() : state.passages() - state.wayBack();
  }

  /// The same, for a search that goes against the passages.
  PortSet waysBack(Cell cell) const {
    return space().has(Capability::TwoWay) ? waysOn(cell) : maze_->passagesInto(cell);
  }
  void addToFrontier(Cell cell, Mark as = Mark::Frontier) {
    putOnFrontier(cell, maze_->at(cell), as);
  }
  /// Adds the cell that a move leads to, and notes that its way back is by that move.
  void addToFrontier(Move move, Mark as = Mark::Frontier) {
    putOnFrontier(move.to, maze_->at(move.to).withFrom(space().back(move.from, move.port)), as);
  }

  /// Whether no search has come to a cell yet.
  bool isNew(Cell cell) const { return maze_->markOf(cell) == Mark::None; }
  bool hasVisited(Cell cell) const { return maze_->markOf(cell) == Mark::Visited; }

  /// Expands or enters a cell for the first time.
  void visit(Cell cell, Mark as = Mark::Visited) {
    const CellState state = maze_->at(cell);
    Tally& tally = *tally_;
    tally[Tally::Frontier] -= static_cast<U32>(isFrontier(state.mark()));
    maze_->set(cell, state.withMark(as, shadeOf(tally[Tally::Visited]++)));
  }

  // A solver's last act is one of these. One that ends without any has found no path.

  /// It has just visited a goal, and so does not list that cell's neighbours.
  void arriveAt(LineNumber line, Cell goal) {
    finishAt(line, goal);
    stoppedOnTaking_ = true;
  }
  /// It has a path to a goal by some other means.
  void finishAt(LineNumber line, Cell goal) {
    at(line, goal);
    outcome_ = Outcome::Solved;
    reached_ = goal;
  }
  void fail(LineNumber line, Outcome outcome = Outcome::NoPath) {
    at(line, kNoCell);
    outcome_ = outcome;
  }
  Outcome outcome() const { return outcome_; }
  Cell reached() const { return reached_; }
  bool stoppedOnTaking() const { return stoppedOnTaking_; }

 private:
  [[gnu::noinline]] bool isAnyGoal(Cell cell) const;
  Exhibit::Rows largestSets(std::size_t most) const;

  static bool isFrontier(Mark mark) {
    return mark == Mark::Frontier || mark == Mark::RivalFrontier;
  }

  void putOnFrontier(Cell cell, CellState state, Mark as) {
    Tally& tally = *tally_;
    tally[Tally::Frontier] += static_cast<U32>(!isFrontier(state.mark()));
    tally[Tally::PeakFrontier] = std::max(tally[Tally::PeakFrontier], tally[Tally::Frontier]);
    maze_->set(cell, state.withMark(as));
  }

  Tally* tally_;
  Maze* maze_;
  const Costs* costs_;
  const Drawing* drawing_;
  Pick pick_;
  Random random_;
  std::uint8_t shadeShift_ = 0;
  Outcome outcome_ = Outcome::NoPath;
  std::vector<std::unique_ptr<Container>> containers_;
  std::vector<Exhibit> exhibits_;
  std::function<Figures(Cell)> figures_;
  List* route_ = nullptr;
  const Walk* walk_ = nullptr;
  std::function<const DisjointSets&()> sets_;
  const EdgeNotes* notes_ = nullptr;
  const Table* parents_ = nullptr;
  Container* keptOnce_ = nullptr;
  std::vector<Cell> changed_;
  std::unique_ptr<Commentary> commentary_;
  std::vector<U32> estimates_;
  std::vector<Cell> answer_;
  Cell home_ = kNoCell;
  std::vector<Cell> goals_{goal()};
  Cell reached_ = kNoCell;
  bool stoppedOnTaking_ = false;
};

}  // namespace clew
