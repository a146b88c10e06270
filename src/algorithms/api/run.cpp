#include "algorithms/api/run.hpp"

#include <map>

#include "base/counts.hpp"

namespace clew {

Run::Run(Tally& tally, Maze& maze, const Costs& costs, Pick pick, Random random,
         const Drawing* drawing)
    : tally_(&tally),
      maze_(&maze),
      costs_(&costs),
      drawing_(drawing),
      pick_(std::move(pick)),
      random_(random) {
  while (space().cellCount() >> shadeShift_ >= CellState::kShadeLimit) ++shadeShift_;
}

Cell Run::randomCell() {
  Cell cell = random_.below(space().cellCount());
  while (!space().contains(cell)) cell = random_.below(space().cellCount());
  return cell;
}

bool Run::isAnyGoal(Cell cell) const { return std::ranges::find(goals_, cell) != goals_.end(); }

Steps Run::prepare() {
  for (const auto& container : containers_) {
    while (!container->prepareSome()) co_await Pace::rest();
  }
}

DisjointSets& Run::keepSetsOfCells(std::string_view name) {
  auto& sets = keep<DisjointSets>(name, space().cellCount());
  exhibitSets(name, [&sets]() -> const DisjointSets& { return sets; });
  sets.leaveOut(space().absentCount());
  return sets;
}

List& Run::keepRoute(std::string_view name) {
  route_ = &keep<List>(name, space().cellCount());
  if (!name.empty()) exhibit(Exhibit::stack(name, *route_));
  return *route_;
}

Walk& Run::keepWalk(std::string_view name) {
  auto& walk = keep<Walk>(name, *maze_, *tally_);
  walk_ = &walk;
  exhibit(Exhibit::stack(name, walk));
  return walk;
}

void Run::exhibitSets(std::string_view name, std::function<const DisjointSets&()> sets) {
  sets_ = std::move(sets);
  exhibit(
      {name.empty() ? "regions" : name, [this](std::size_t most) { return largestSets(most); }});
}

Exhibit::Rows Run::largestSets(std::size_t most) const {
  // In a large maze only some cells are looked at, which is enough to find the largest sets.
  const DisjointSets& all = sets_();
  const auto items = static_cast<U32>(all.contents().size());
  const U32 mostLookedAt = items < 1'000'000 ? 8192 : 2048;  // Each look then waits for memory.
  const Cell first = items < space().cellCount() ? (*tally_)[Tally::BandFirst] : 0;
  if (first == kNoCell) return {};
  std::map<U32, U32> sizes;
  for (U32 item = 0; item < items; item += 1 + items / mostLookedAt) {
    const U32 root = all.rootOf(item);
    if (maze_->isOpen(first + item)) sizes[root] = all.sizeOf(root);
  }
  std::vector<std::pair<U32, U32>> sets(sizes.begin(), sizes.end());
  std::ranges::stable_sort(sets, std::greater(), &std::pair<U32, U32>::second);
  Exhibit::Rows list{all.name().empty() ? sets.size() : static_cast<std::size_t>(all.count())};
  for (const auto& [root, size] : std::span(sets).first(std::min(most, sets.size()))) {
    list.rows.push_back({first + root, counted(size, "cell")});
  }
  return list;
}

Table& Run::keepParents() {
  auto& parents = keep<Table>(space().cellCount());
  parents_ = &parents;
  return parents;
}

EdgeNotes& Run::keepNotes() {
  auto& notes = keep<EdgeNotes>(space());
  notes_ = &notes;
  return notes;
}

}  // namespace clew
