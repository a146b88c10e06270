#include "clew/algorithm/run.hpp"

namespace clew {

Run::Run(Tally& tally, Maze& maze, const Costs& costs, Pick pick, Random random)
    : tally_(&tally), maze_(&maze), costs_(&costs), pick_(std::move(pick)), random_(random) {
  while (grid().cellCount() >> shadeShift_ >= CellState::kShadeLimit) ++shadeShift_;
}

List& Run::keepRoute(std::string_view name) {
  route_ = &keep<List>(name, grid().cellCount());
  return *route_;
}

Walk& Run::keepWalk(std::string_view name) {
  auto& walk = keep<Walk>(name, *maze_, *tally_);
  walk_ = &walk;
  return walk;
}

DisjointSets& Run::keepSets(std::string_view name, Word items) {
  auto& sets = keep<DisjointSets>(name, items);
  sets_ = &sets;
  return sets;
}

EdgeNotes& Run::keepNotes() {
  auto& notes = keep<EdgeNotes>(grid());
  notes_ = &notes;
  return notes;
}

}  // namespace clew
