#include "io/write/solver_trace.hpp"

#include "algorithms/trace/trace.hpp"
#include "base/input_error.hpp"
#include "space/place_text.hpp"

namespace clew {

std::vector<Cell> visitsOfSolver(Pane& pane) {
  std::vector<Cell> visited;
  pane.runTo({Solving, 0});
  for (Step step = 1; !pane.track().hasFinished(Solving); ++step) {
    pane.runTo({Solving, step});
    if (const Cell head = pane.tally()[Tally::Head]; head != kNoCell) visited.push_back(head);
    if (visited.size() >= Trace::kMostEvents)
      throw InputError("", "This run has more than a trace's limit of 2,000,000 visits.");
  }
  if (!pane.path().empty() && (visited.empty() || visited.back() != pane.path().back()) &&
      isVisit(pane.maze().markOf(pane.path().back())))
    visited.push_back(pane.path().back());
  return visited;
}

void writeVisits(std::ostream& out, const Pane& pane, std::span<const Cell> visited) {
  const auto writeList = [&](std::span<const Cell> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      out << (i == 0 ? "[" : ",[") << placeText(pane.solvedSpace().placeOf(cells[i])) << ']';
  };
  out << R"({"coordinates":"x,y","visited":[)";
  writeList(visited);
  out << R"(],"path":[)";
  writeList(pane.path());
  out << "]}\n";
}

}  // namespace clew
