// The water test: it tries a wall at every place in random order, and keeps those that seal nothing
// off. That is the reverse-delete algorithm, so its mazes are distributed as Kruskal's.

#include <array>

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"

namespace clew::water_test {
namespace {

constexpr CodeLine kPseudocode[]{
    {"start with only border and pillars", "Starts with no walls. Free places: {free places}."},
    {"while there is a free place"},
    {"  put a wall at a random one", "Puts up a trial wall beside {cell}.", CodeLine::Detail},
    {"  pour water on both sides",
     "Pours water on both sides of a trial wall between {cell} and {before}.", CellRule::FreePlace},
    {"  if it meets, keep it; tint dead ends",
     "The waters met, so the wall beside {cell} stays. Free places: {free places}."},
    {"  if not, take it out: never a wall",
     "One side ran dry, so the wall beside {cell} comes out for good. Free places: {free "
     "places}."},
};
using Line = LineOf<kPseudocode>;

constexpr Mark kDeadEnd = Mark::Abandoned;

/// Water poured on both sides of a new wall. The sides take turns, so a test costs only as much as
/// the smaller one. Dead ends stay dry, since no way round can lead through them.
class Water {
 public:
  explicit Water(Run& run) : maze_(&run.maze()), wet_{&run.keep<List>(""), &run.keep<List>("")} {
    run.exhibit(Exhibit::queue("wet on one side", *wet_[0]));
    run.exhibit(Exhibit::queue("wet on the other", *wet_[1]));
  }

  void pour(Cell one, Cell other) {
    next_ = {0, 0};
    met_ = false;
    water(one, 0);
    water(other, 1);
  }

  /// Spreads from one more cell on each side. False once they meet or one runs dry.
  bool spread() {
    for (const U32 side : {0U, 1U}) {
      if (met_ || next_[side] == wet_[side]->size()) return false;
      const Cell cell = (*wet_[side])[next_[side]++];
      for (const Port port : maze_->passages(cell))
        water(maze_->space().neighbour(cell, port), side);
    }
    return true;
  }
  bool met() const { return met_; }

  /// Dries one cell. False if there was none.
  bool drain() {
    List& wet = *wet_[wet_[0]->empty() ? 1 : 0];
    if (wet.empty()) return false;
    maze_->unmark(wet.popBack());
    return true;
  }

 private:
  void water(Cell cell, U32 side) {
    const CellState state = maze_->at(cell);
    met_ = met_ || (state.mark() == Mark::Water && state.shade() != side);
    if (state.mark() != Mark::None) return;
    maze_->mark(cell, Mark::Water, side);
    wet_[side]->push(cell);
  }

  Maze* maze_;
  std::array<List*, 2> wet_;
  std::array<U32, 2> next_{};
  bool met_ = false;
};

/// Tints a cell if it is a dead end, and then the street that leads only to it.
void tintDeadEnds(Run& run, Cell cell) {
  Maze& maze = run.maze();
  // If start and goal are not chosen yet, the first and last cells stand in for them.
  const Cell start = run.start() == kNoCell ? 0 : run.start();
  const Cell goal = run.goal() == kNoCell ? run.space().cellCount() - 1 : run.goal();
  while (cell != start && cell != goal && maze.markOf(cell) != kDeadEnd) {
    const PortSet ways = maze.passages(cell) & run.space().portsWhere(cell, [&](Cell next) {
      return maze.markOf(next) != kDeadEnd;
    });
    if (ways.size() != 1) return;
    maze.mark(cell, kDeadEnd);
    cell = run.space().neighbour(cell, ways.first());
  }
}

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  const Shuffle places(space.edgeLimit(), run.random());
  Water water(run);
  EdgeNotes& neverAWall = run.keepNotes();
  co_await run.prepare();
  co_await removeAllWalls(maze);
  auto& free = run.keep<Counter>("free places", static_cast<std::int32_t>(maze.openings()));
  for (Cell cell = 0; cell < space.cellCount(); ++cell, co_await run.effort(4))
    tintDeadEnds(run, cell);
  co_await run.step(Line("start with only border"), kNoCell);

  for (U32 rank = 0; free.value() > 0; ++rank) {
    if (!space.isEdge(places.itemAt(rank))) continue;
    const auto [cell, port] = space.sideOf(places.itemAt(rank));
    const Cell other = space.neighbour(cell, port);
    maze.wall(cell, port);
    run.at(Line("put a wall at a random one"), other);
    for (water.pour(cell, other); water.spread();) co_await run.effort(2);
    co_await run.step(Line("pour water on both sides"), cell);

    while (water.drain()) co_await run.effort();
    free.add(-1);
    if (water.met()) {
      tintDeadEnds(run, cell);
      tintDeadEnds(run, other);
    } else {
      maze.carve(cell, port);
      neverAWall.set(cell, port, 1);
    }
    co_await run.step(water.met() ? Line("if it meets") : Line("if not, take it out: never"), cell);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "water-test",
      .name = "Water test",
      .family = "Adding walls",
      .summary = "Tries a wall, and pours water to see that it seals nothing off.",
      .cost = "Time up to n², as each wall takes a flood.",
      .rival = "kruskal",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"water", "Water"}, {"abandoned", "Dead end"}, {"pip", "Never a wall"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::water_test
