#include "algorithms/solve/open_list.hpp"

#include <set>
#include <vector>

namespace clew {
namespace {

/// Each cell once, unless that would take too long. Stale entries are then counted too.
std::size_t countWaiting(const Heap& heap, const Maze& maze, Mark taken) {
  constexpr std::int64_t kMostCounted = 4096;
  if (heap.count() > kMostCounted) return static_cast<std::size_t>(heap.count());
  std::vector<Cell> cells;
  for (std::size_t item = 2; item < heap.contents().size(); item += 3) {
    if (maze.markOf(heap.contents()[item]) != taken) cells.push_back(heap.contents()[item]);
  }
  std::ranges::sort(cells);
  return cells.size() - std::ranges::unique(cells).size();
}

/// The cells in the order in which they would be taken, each once.
Exhibit::Rows waitingCells(const Heap& heap, const Maze& maze, Mark taken, std::size_t most) {
  Heap copy("");
  copy.copy(heap);
  std::set<Cell> listed;
  Exhibit::Rows list{countWaiting(heap, maze, taken)};
  while (!copy.empty() && list.rows.size() < most) {
    const Cell cell = copy.pop().item;
    if (maze.markOf(cell) != taken && listed.insert(cell).second) list.rows.push_back({cell});
  }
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
