#include "clew/algorithm/run.hpp"

namespace clew {

Run::Run(Track& track, Tally& tally, Maze& maze, const Costs& costs, Pick pick, Random random)
    : journal_(&track.journal()),
      pace_(&track.pace()),
      tally_(&tally),
      maze_(&maze),
      costs_(&costs),
      pick_(std::move(pick)),
      random_(random) {
  while (grid().cellCount() >> shadeShift_ >= CellState::kShadeLimit) ++shadeShift_;
}

List& Run::keepRoute(std::string_view name) {
  route_ = &keep<List>(name, grid().cellCount());
  return *route_;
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
