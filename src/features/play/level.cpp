#include "features/play/level.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace clew {

std::vector<Reach> cellsNear(const Maze& maze, std::span<const Cell> sources, U32 moves) {
  std::vector<Reach> found;
  found.reserve(sources.size());
  std::set<Cell> seen(sources.begin(), sources.end());
  for (std::size_t i = 0; i < sources.size(); ++i) found.push_back({sources[i], 0, i});
  for (std::size_t i = 0; i < found.size() && found[i].moves < moves; ++i) {
    const Reach here = found[i];
    for (const Port port : waysOut(maze, here.cell)) {
      const Cell next = maze.space().neighbour(here.cell, port);
      if (seen.insert(next).second) found.push_back({next, here.moves + 1, here.source});
    }
  }
  return found;
}

Level::Level(const Pane& pane, Rules rules)
    : pane_(&pane),
      rules_(std::move(rules)),
      maze_(&pane.maze()),
      start_(pane.tally()[Tally::Start]),
      goal_(pane.tally()[Tally::Goal]),
      fromStart_(space(), start_),
      fromGoal_(space(), goal_) {}

bool Level::prepareSome() {
  constexpr std::size_t kCellsPerSlice = 8192;
  if (ready_ || !fromStart_.growSome(*maze_) || !fromGoal_.growSome(*maze_)) return ready_;
  if (fromGoal_.has(start_) && (solution_.empty() || solution_.back() != goal_)) {
    const std::vector<Cell> more =
        wayFrom(solution_.empty() ? start_ : solution_.back(), kCellsPerSlice);
    solution_.insert(solution_.end(), more.begin() + (solution_.empty() ? 0 : 1), more.end());
    return false;
  }
  coins_ = drawnPieces(&Drawing::coins);
  if (coins_.empty()) scatterCoins();
  return ready_ = true;
}

bool Level::isOnSolution(Cell cell) const {
  return !solution_.empty() && fromStart_.has(cell) &&
         fromStart_.depth(cell) + fromGoal_.depth(cell) == fromStart_.depth(goal_);
}

std::vector<Cell> Level::wayFrom(Cell cell, std::size_t most) const {
  std::vector<Cell> way;
  for (; cell != kNoCell && fromGoal_.has(cell) && way.size() < most;
       cell = fromGoal_.parent(*maze_, cell))
    way.push_back(cell);
  return way;
}

Random Level::random(const std::string& purpose) const {
  return {pane_->plan().blueprint.seed + "/" + purpose, Stream::Endpoints};
}

std::vector<Cell> Level::drawnPieces(std::vector<Cell> Drawing::* kind) const {
  const Blueprint& blueprint = pane_->plan().blueprint;
  std::vector<Cell> cells;
  if (!blueprint.drawing) return cells;
  for (const Cell drawn : blueprint.drawing.get()->*kind) {
    const Cell cell =
        blueprint.asTiles ? space().cellAt(placeAsTile(pane_->space().placeOf(drawn))) : drawn;
    if (maze_->isOpen(cell) && cell != start_) cells.push_back(cell);
  }
  return cells;
}

std::vector<Cell> Level::drawnEnemies() const { return drawnPieces(&Drawing::enemies); }

void Level::scatterCoins() {
  const std::span<const Cell> cells = fromStart_.order();
  Random stream = random("coins");
  const Shuffle order(static_cast<U32>(cells.size()), stream);
  for (U32 rank = 0; rank < order.size() && std::ssize(coins_) < rules_.coins; ++rank) {
    if (order.itemAt(rank) >= cells.size()) continue;
    const Cell cell = cells[order.itemAt(rank)];
    // The goal ends the game, so a coin behind it could never be had.
    const bool isBehindGoal =
        !solution_.empty() &&
        fromStart_.depth(cell) == fromStart_.depth(goal_) + fromGoal_.depth(cell);
    if (cell != start_ && !isBehindGoal) coins_.push_back(cell);
  }
  std::ranges::sort(coins_);
}

}  // namespace clew
