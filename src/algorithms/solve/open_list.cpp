#include "algorithms/solve/open_list.hpp"

#include <set>

namespace clew {
namespace {

/// The cells in the order in which they would be taken, each once.
Exhibit::Rows waitingCells(const Heap& heap, const Maze& maze, Mark taken, std::size_t most) {
  // Past this, counting them exactly would take too long, so stale entries are counted too.
  constexpr std::int64_t kMostCounted = 4096;
  const bool exact = heap.count() <= kMostCounted;
  Heap copy("");
  copy.copy(heap);
  std::set<Cell> seen;
  Exhibit::Rows list;
  while (!copy.empty() && (exact || list.rows.size() < most)) {
    const Cell cell = copy.pop().item;
    if (maze.markOf(cell) == taken || !seen.insert(cell).second) continue;
    if (list.rows.size() < most) list.rows.push_back({cell});
  }
  list.total = seen.size() + static_cast<std::size_t>(copy.count());
  return list;
}

}  // namespace

OpenList::OpenList(Run& run, std::string_view title, Mark taken)
    : maze_(&run.maze()),
      heap_(&run.keep<Heap>(std::string_view{})),
      taken_(taken),
      ties_(run.option(kTies)) {
  run.exhibit({title, [heap = heap_, &run, taken](std::size_t most) {
                 return waitingCells(*heap, run.maze(), taken, most);
               }});
}

}  // namespace clew
