// The growing tree: which cell of its list it works on decides its character. Always the newest is
// the backtracker, and always a random one is much like frontier Prim.

#include "algorithms/api/run.hpp"

namespace clew::growing_tree {
namespace {

constexpr CodeLine kPseudocode[]{
    {"put a random cell on the list", "Starts at {cell}, the only cell on the list.",
     CellRule::AnyCell},
    {"while the list is not empty"},
    {"  choose newest, oldest or any", "Chooses {cell} from the list.", CodeLine::Detail},
    {"  carve to a new neighbour, add it",
     "Carved from {before} to {cell}. Cells on the list: {n}.", CellRule::GrowingList},
    {"  or if it has none, drop it",
     "Drops {cell}, which has no new neighbour. Cells on the list: {n}.", CellRule::GrowingList},
};
using Line = LineOf<kPseudocode>;

constexpr OptionOf<U32> kNewest{
    {.id = "newest", .name = "Parts newest", .most = 100, .fallback = 75}};
constexpr OptionOf<U32> kOldest{{.id = "oldest", .name = "Parts oldest", .most = 100}};
constexpr OptionOf<U32> kRandom{
    {.id = "random", .name = "Parts random", .most = 100, .fallback = 25}};

/// A list in order of age. Dropping a cell leaves a gap, and gaps are swept out once they are half
/// of it.
class ListByAge {
 public:
  explicit ListByAge(Run& run)
      : cells_(&run.keep<List>("", run.space().cellCount())), count_(&run.keep<Counter>("list")) {
    run.exhibit(
        {"list", [withGaps = Exhibit::stack("", *cells_), count = count_](std::size_t most) {
           return Exhibit::Rows{static_cast<std::size_t>(count->value()), withGaps.list(most).rows};
         }});
  }

  bool empty() const { return cells_->empty(); }
  Cell operator[](U32 index) const { return (*cells_)[index]; }
  U32 newest() const { return cells_->size() - 1; }
  U32 any(Random& random) const {
    U32 index = random.below(cells_->size());
    while ((*cells_)[index] == kNoCell) index = random.below(cells_->size());
    return index;
  }

  void add(Cell cell) {
    cells_->push(cell);
    count_->add(1);
  }

  void drop(U32 index) {
    List& cells = *cells_;
    cells.set(index, kNoCell);
    count_->add(-1);
    while (!cells.empty() && cells.back() == kNoCell) cells.popBack();
    while (!cells.empty() && cells.front() == kNoCell) cells.popFront();
    if (cells.count() <= 2 * count_->count()) return;
    U32 kept = 0;
    for (const Cell cell : cells.contents()) {
      if (cell != kNoCell) cells.set(kept++, cell);
    }
    cells.truncate(kept);
  }

 private:
  List* cells_;
  Counter* count_;
};

Steps carve(Run& run) {
  Maze& maze = run.maze();
  Random& random = run.random();
  const auto oldest = run.option(kOldest);
  const auto notNewest = oldest + run.option(kRandom);
  const U32 total = std::max(notNewest + run.option(kNewest), 1U);
  ListByAge list(run);

  const auto add = [&](Cell cell) {
    maze.set(cell, maze.at(cell).opened().withMark(Mark::Active, run.shadeOf(maze.openings())));
    list.add(cell);
  };
  const Cell first = run.randomCell();
  add(first);
  co_await run.step(Line("put a random cell on the list"), first);

  while (!list.empty()) {
    const U32 roll = random.below(total);
    U32 index = list.newest();
    if (roll < notNewest) index = roll < oldest ? 0 : list.any(random);
    const Cell cell = list[index];
    run.at(Line("choose newest"), cell);

    if (const PortSet fresh = maze.portsToClosed(cell); !fresh.empty()) {
      const Cell next = maze.carve(cell, random.pick(fresh));
      add(next);
      co_await run.step(Line("carve to a new neighbour"), next);
    } else {
      maze.unmark(cell);
      list.drop(index);
      co_await run.step(Line("or if it has none"), cell);
    }
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "growing-tree",
      .name = "Growing tree",
      .family = "Growing trees",
      .summary = "Grows from its newest, oldest or a random cell, in any mix.",
      .cost = "Time n. Its list may grow to n.",
      .rival = "backtracker",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      // The gaps in its list do not count.
      .memory = [](const Run& run) { return run.containers().back()->count(); },
      .options = {kNewest, kOldest, kRandom},
      .key = {{"active", "On the list"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::growing_tree
