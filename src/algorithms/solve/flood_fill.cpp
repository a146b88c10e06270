// The micromouse's flood fill: it takes every wall that it has not seen to be absent, and walks
// downhill on the distances to the goal that this gives.

#include <limits>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/walker.hpp"
#include "space/compass.hpp"
#include "step/heap.hpp"

namespace clew::flood_fill {
namespace {

constexpr CodeLine kPseudocode[]{
    {"flood from the goal, as if no walls",
     "Works out every cell's distance to {cell} as if there were no walls.", CodeLine::Detail},
    {"until it is at the goal", "", CellRule::Downhill},
    {"  note the walls of this cell", "Notes the walls round {cell}.", CodeLine::Detail},
    {"  flood again where they matter",
     "They bar every way nearer from {cell}, so it floods again.", CodeLine::Detail},
    {"  move to a nearer neighbour", "Moves to {cell}, which it believes is {h} from the goal.",
     CellRule::Downhill},
    {"cut off from the goal, there is no path"},
};
using Line = LineOf<kPseudocode>;

constexpr U32 kCutOff = std::numeric_limits<U32>::max();

/// Distances to the goal past the known walls. After a new wall, only the cells whose way it barred
/// are flooded again, which gives the same numbers as flooding them all.
class Map {
 public:
  explicit Map(Run& run)
      : run_(&run),
        walls_(&run.keepNotes()),
        distances_(&run.keep<Table>(run.space().cellCount())),
        doubted_(&run.keep<List>("")),
        dried_(&run.keep<List>("")),
        rising_(&run.keep<Heap>("")) {}

  Steps assumeNoWalls() {
    const Space& space = run_->space();
    const Costs noCosts;
    const Heuristic moves(space, noCosts, Heuristic::Kind::Grid, run_->goals());
    for (Cell cell = 0; cell < space.cellCount(); ++cell, co_await Run::effort(2))
      distances_->set(cell, moves(cell));
  }
  U32 distance(Cell cell) const { return (*distances_)[cell]; }
  /// The cells flooded again since forgetFlood().
  const List& reflooded() const { return *dried_; }
  void forgetFlood() {
    dried_->clear();
    offered_ = 0;
  }

  PortSet downhill(Cell cell) const {
    return ways(cell) & run_->space().portsWhere(
                            cell, [&](Cell next) { return distance(next) < distance(cell); });
  }

  void learn(Cell cell, PortSet walls) {
    for (const Port port : walls_->where(cell, walls, 0)) {
      walls_->set(cell, port, EdgeNotes::kWall);
      doubted_->push(cell);
      doubted_->push(run_->space().neighbour(cell, port));
    }
  }

  /// Does one cell's share of the flooding. False once the distances are right again.
  bool reflood() {
    if (!doubted_->empty()) {
      dryIfStranded(doubted_->popBack());
    } else if (offered_ < dried_->size()) {
      const Cell cell = (*dried_)[offered_++];
      for (const Port port : ways(cell)) offer(run_->space().neighbour(cell, port), cell);
    } else if (!rising_->empty()) {
      const auto [level, cell] = rising_->pop();
      if (level >= distance(cell)) return true;
      distances_->set(cell, static_cast<U32>(level));
      for (const Port port : ways(cell)) offer(cell, run_->space().neighbour(cell, port));
    } else {
      return false;
    }
    return true;
  }

 private:
  PortSet ways(Cell cell) const { return walls_->where(cell, run_->space().ports(cell), 0); }

  void dryIfStranded(Cell cell) {
    if (run_->isGoal(cell) || distance(cell) == kCutOff || !downhill(cell).empty()) return;
    distances_->set(cell, kCutOff);
    dried_->push(cell);
    for (const Port port : ways(cell)) doubted_->push(run_->space().neighbour(cell, port));
  }

  void offer(Cell from, Cell to) {
    if (distance(from) != kCutOff && distance(to) == kCutOff) rising_->push(distance(from) + 1, to);
  }

  Run* run_;
  EdgeNotes* walls_;
  Table* distances_;
  List* doubted_;
  List* dried_;
  Heap* rising_;
  U32 offered_ = 0;
};

/// Shows water on a cell off the route. Its shade remembers whether the mouse has been there.
void setWet(Maze& maze, Cell cell, bool wet) {
  const CellState state = maze.at(cell);
  if (state.mark() == Mark::Active) return;
  if (wet) return maze.mark(cell, Mark::Water, state.mark() == Mark::Abandoned ? 1 : 0);
  maze.mark(cell, state.shade() == 1 ? Mark::Abandoned : Mark::None);
}

Steps solve(Run& run) {
  const Space& space = run.space();
  Walker walker(run);
  Map map(run);
  auto& believed = run.keep<Counter>("moves it expects");
  co_await run.prepare();
  co_await map.assumeNoWalls();
  run.measureBy([map, unit = run.costs().straight()](Cell cell) {
    if (map.distance(cell) == kCutOff) return Figures{};
    const double distance = 1.0 * map.distance(cell) * unit;
    return Figures{.h = distance, .label = distance};
  });
  run.at(Line("flood from the goal"), run.goal());

  Port heading = kEast;
  while (!walker.atGoal()) {
    const Cell cell = walker.cell();
    map.learn(cell, walker.walls());
    run.at(Line("note the walls of this cell"), cell);
    // The walls it has seen since the last flood are all uphill, so any way down is still good.
    const bool barred = map.downhill(cell).empty();
    while (barred && map.reflood()) co_await run.effort(4);
    if (!map.reflooded().empty()) run.at(Line("flood again where they matter"), cell);
    if (map.distance(cell) == kCutOff) co_return run.fail(Line("cut off from the goal"));

    heading = space.straightest(cell, heading, map.downhill(cell));
    walker.move(heading);
    believed.set(static_cast<std::int32_t>(map.distance(walker.cell())));
    for (const bool wet : {true, false}) {
      for (U32 i = 0; i < map.reflooded().size(); ++i, co_await run.effort()) {
        setWet(run.maze(), map.reflooded()[i], wet);
      }
      if (wet) co_await walker.step(Line("move to a nearer neighbour"));
    }
    map.forgetFlood();
  }
  run.arriveAt(Line("until it is at the goal"), walker.cell());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "flood-fill",
      .name = "Flood fill",
      .family = "On foot",
      .summary = "A micromouse: it knows only the walls it has seen, and replans as it learns.",
      .cost = "Each move may take a flood of n. It keeps a map.",
      .rival = "tremaux",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::Distance, Capability::Planar},
      .estimates = true,
      .key = {{"active", "Its route"},
              {"abandoned", "Left behind"},
              {"water", "Flooded again"},
              {"known-wall", "Wall it has seen"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::flood_fill
