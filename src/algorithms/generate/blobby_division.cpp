// Jamis Buck's blobby division: two blobs race to fill a region, and a wall goes where they meet.

#include "algorithms/api/run.hpp"
#include "algorithms/generate/carving.hpp"

namespace clew::blobby_division {
namespace {

constexpr CodeLine kPseudocode[]{
    {"start with one open region", "Starts with no walls at all."},
    {"while a region can be split"},
    {"  seed two blobs in it", "Seeds two blobs in the next region, one of them at {cell}."},
    {"  grow them until it is full", "A blob spreads to {cell}.", CellRule::BlobEdge},
    {"  wall them apart, but for one gap", "Puts up a wall beside {cell}, where the blobs meet."},
    {"  put both blobs on the stack", "Each blob becomes a region to split in its turn.",
     CodeLine::Detail},
};
using Line = LineOf<kPseudocode>;

constexpr Mark kUnclaimed = Mark::Noticed;
constexpr Mark kFirstBlob = Mark::Active;
constexpr Mark kSecondBlob = Mark::Water;

PortSet passagesTo(const Maze& maze, Cell cell, Mark mark) {
  return maze.passages(cell) &
         maze.space().portsWhere(cell, [&](Cell next) { return maze.markOf(next) == mark; });
}

/// A stack of regions, whose cells lie end to end in one list. The last is the one in hand.
class Regions {
 public:
  explicit Regions(Run& run)
      : cells_(&run.keep<List>("", run.space().cellCount())), starts_(&run.keep<List>("regions")) {}

  bool empty() const { return starts_->empty(); }
  /// Takes the top one in hand.
  void pop() { first_ = starts_->popBack(); }
  std::span<const Cell> cells() const { return cells_->contents().subspan(first_); }
  U32 size() const { return cells_->size() - first_; }

  void add(Cell cell) { cells_->push(cell); }
  void swap(U32 index, U32 other) {
    const Cell cell = cells()[index];
    cells_->set(first_ + index, cells()[other]);
    cells_->set(first_ + other, cell);
  }
  void discard() { cells_->truncate(first_); }
  /// Pushes the cells in hand from this one on, up to any that a later push takes.
  void pushFrom(U32 index) { starts_->push(first_ + index); }

 private:
  List* cells_;
  List* starts_;
  U32 first_ = 0;
};

Steps carve(Run& run) {
  Maze& maze = run.maze();
  const Space& space = run.space();
  Random& random = run.random();
  Regions region(run);
  List& growing = run.keep<List>("");
  List& border = run.keep<List>("");
  run.exhibit(Exhibit::queue("growing edge", growing));

  co_await removeAllWalls(maze);
  for (Cell cell = 0; cell < space.cellCount(); ++cell, co_await run.effort()) {
    if (space.contains(cell)) region.add(cell);
  }
  region.pushFrom(0);
  co_await run.step(Line("start with one open region"), kNoCell);

  for (; !region.empty(); co_await run.effort()) {
    region.pop();
    const U32 size = region.size();
    if (size < 3) {  // Two cells have one edge between them, which would be the gap.
      region.discard();
      continue;
    }
    for (const Cell cell : region.cells()) {
      maze.mark(cell, kUnclaimed);
      co_await run.effort();
    }
    const U32 one = random.below(size);
    growing.push(region.cells()[one]);
    growing.push(region.cells()[(one + 1 + random.below(size - 1)) % size]);
    maze.mark(growing.front(), kFirstBlob);
    maze.mark(growing.back(), kSecondBlob);
    co_await run.step(Line("seed two blobs in it"), growing.front());

    while (!growing.empty()) {
      const U32 index = random.below(growing.size());
      const PortSet free = passagesTo(maze, growing[index], kUnclaimed);
      if (free.empty()) {
        growing.takeAt(index);
        continue;
      }
      growing.push(space.neighbour(growing[index], random.pick(free)));
      maze.mark(growing.back(), maze.markOf(growing[index]));
      co_await run.step(Line("grow them until it is full"), growing.back());
    }

    // Find where the blobs meet, while moving the first one's cells to the front of the region.
    U32 inFirstBlob = 0;
    for (U32 i = 0; i < size; ++i, co_await run.effort(4)) {
      const Cell cell = region.cells()[i];
      if (maze.markOf(cell) != kFirstBlob) continue;
      for (const Port port : passagesTo(maze, cell, kSecondBlob))
        border.push(space.edgeAt(cell, port));
      region.swap(i, inFirstBlob++);
    }
    border.takeAt(random.below(border.size()));
    while (!border.empty()) {
      const auto [cell, port] = space.sideOf(border.popBack());
      maze.wall(cell, port);
      co_await run.step(Line("wall them apart"), cell);
    }

    run.at(Line("put both blobs on the stack"), kNoCell);
    for (const Cell cell : region.cells()) {
      maze.unmark(cell);
      co_await run.effort();
    }
    region.pushFrom(0);
    region.pushFrom(inFirstBlob);
  }
}

}  // namespace

Algorithm entry() {
  return {
      .id = "blobby-division",
      .name = "Blobby division",
      .family = "Adding walls",
      .summary = "Splits regions along the ragged line where two blobs meet.",
      .cost = "Time about n log n. It keeps a list of all cells.",
      .rival = "division",
      .guarantee = Guarantee::Perfect,
      .needs = {Capability::Walls},
      .key = {{"noticed", "The region"}, {"active", "One blob"}, {"water", "The other blob"}},
      .pseudocode = kPseudocode,
      .run = carve,
  };
}

}  // namespace clew::blobby_division
