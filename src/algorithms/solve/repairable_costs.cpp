#include "algorithms/solve/repairable_costs.hpp"

#include <algorithm>
#include <set>

namespace clew {

RepairableCosts::RepairableCosts(Run& run, Source source)
    : Container({}),
      run_(&run),
      source_(source),
      estimate_(run.space(), run.costs(), Heuristic::Kind::Grid, {}),
      g_(&run.keep<Table>(run.space().cellCount())),
      rhs_(&run.keep<Table>(run.space().cellCount())),
      queue_(&run.keep<Heap>(std::string_view{})),
      walked_(&run.keep<Counter>(source == Goals ? "walked" : "")) {
  run.exhibit({"queue", [this](std::size_t most) { return waiting(most); }});
  route_ = &run.keepRoute("");
  run.measureBy([this](Cell cell) {
    const U32 least = std::min(g(cell), rhs(cell));
    if (least == kInfinite) return Figures{.h = h(cell)};
    return Figures{.g = least, .h = h(cell), .f = 1.0 * least + h(cell)};
  });
}

bool RepairableCosts::begin() {
  if (std::exchange(hasBegun_, true)) return false;
  if (source_ == Start) update(run_->start());
  for (const Cell goal : source_ == Goals ? run_->goals() : std::span<const Cell>()) update(goal);
  return true;
}

U32 RepairableCosts::h(Cell cell) const {
  // A graph's own estimates need not be consistent, and so are not used.
  const auto to = [&](Cell target) {
    return estimate_.between(run_->space().placeOf(cell), run_->space().placeOf(target));
  };
  if (source_ == Goals) return to(run_->robot());
  U32 least = kInfinite;
  for (const Cell goal : run_->goals()) least = std::min(least, to(goal));
  return least;
}

Heap::Key RepairableCosts::keyOf(Cell cell) const {
  const std::uint64_t least = std::min(g(cell), rhs(cell));
  return std::min<std::uint64_t>(least + h(cell) + raise_, kInfinite) << 32 | least;
}

PortSet RepairableCosts::dependants(Cell cell) const {
  return source_ == Start ? run_->maze().passages(cell) : run_->maze().passagesInto(cell);
}

std::pair<U32, Port> RepairableCosts::bestOffer(Cell cell) const {
  const Space& space = run_->space();
  std::pair<U32, Port> best{kInfinite, {}};
  for (const Port port :
       source_ == Start ? run_->maze().passagesInto(cell) : run_->maze().passages(cell)) {
    const Move move = space.move(cell, port);
    const std::uint64_t cost = std::uint64_t{g(move.to)} +
                               run_->costs().of(source_ == Start ? space.reversed(move) : move);
    if (cost < best.first) best = {static_cast<U32>(cost), port};
  }
  return best;
}

void RepairableCosts::update(Cell cell) {
  Maze& maze = run_->maze();
  const auto [offer, port] = isSource(cell) ? std::pair{U32{0}, Port{}} : bestOffer(cell);
  rhs_->set(cell, ~offer);
  const bool hasWayBack = offer != kInfinite && !isSource(cell);
  maze.set(cell, hasWayBack ? maze.at(cell).withFrom(port) : maze.at(cell).withoutFrom());
  // Nothing leads on from rock, so there is nothing to repair.
  if (!maze.isOpen(cell)) settle(cell);
  if (g(cell) == offer)
    return run_->setAside(cell, offer == kInfinite ? Mark::None : Mark::Noticed);
  run_->addToFrontier(cell);
  queue_->push(keyOf(cell), cell);
}

bool RepairableCosts::isInDoubt(Cell cell) {
  // A cell's old entries stay on the queue, and are put right when they surface.
  while (!queue_->empty()) {
    const auto [key, top] = queue_->top();
    if (g(top) != rhs(top) && key == keyOf(top)) return key < keyOf(cell) || g(cell) != rhs(cell);
    queue_->dropTop();
    if (g(top) != rhs(top)) queue_->push(keyOf(top), top);
  }
  return false;
}

Cell RepairableCosts::nearestGoal() const {
  return std::ranges::min(run_->goals(), {},
                          [&](Cell goal) { return std::min(g(goal), rhs(goal)); });
}

std::vector<Cell> RepairableCosts::wayFrom(Cell cell) const {
  std::vector<Cell> way{cell};
  while (!isSource(way.back()))
    way.push_back(run_->space().neighbour(way.back(), bestOffer(way.back()).second));
  return way;
}

Exhibit::Rows RepairableCosts::waiting(std::size_t most) const {
  std::set<std::pair<Heap::Key, Cell>> first;
  const std::span<const U32> words = queue_->contents();
  for (std::size_t i = 2; i < words.size(); i += 3) {
    const Cell cell = words[i];
    if (run_->maze().markOf(cell) == Mark::Frontier) first.emplace(keyOf(cell), cell);
    if (first.size() > most) first.erase(std::prev(first.end()));
  }
  Exhibit::Rows list{run_->frontierSize()};
  for (const auto& [key, cell] : first)
    list.rows.push_back({cell, isTooHigh(cell) ? "" : "too low"});
  return list;
}

}  // namespace clew
