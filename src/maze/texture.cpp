#include "maze/texture.hpp"

#include <algorithm>

#include "maze/survey.hpp"
#include "step/pace.hpp"

namespace clew {
namespace {

constexpr U32 kCellsBetweenRests = 4096;

}  // namespace

TextureMeter::TextureMeter(const Maze& maze)
    : space_(maze.space()), cells_(maze.words().begin(), maze.words().end()) {
  for (Cell cell = 0; !space_.has(Capability::TwoWay) && cell < cells_.size(); ++cell) {
    for (const Port port : maze.passagesInto(cell)) cells_[cell] = cells_[cell].withPassage(port);
  }
}

bool TextureMeter::measureSome(const Deadline& deadline) {
  while (!steps_.done()) {
    steps_.resume();
    if (deadline.passed()) break;
  }
  return steps_.done();
}

Steps TextureMeter::sweep(Cell root, std::vector<bool>& isSeen) {
  queue_.assign(1, {root, 0});
  isSeen[root] = true;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const auto [cell, moves] = queue_[next];
    for (const Port port : waysAt(cell)) {
      const Cell other = space_.neighbour(cell, port);
      if (!isSeen[other]) queue_.emplace_back(other, moves + 1);
      isSeen[other] = true;
    }
    if (++cellsSinceRest_ % kCellsBetweenRests == 0) co_await Pace::rest();
  }
}

void TextureMeter::count(Cell cell) {
  const PortSet ways = waysAt(cell);
  ++texture_.cells;
  if (ways.size() == 1) ++texture_.deadEnds;
  if (ways.size() > 2) ++texture_.junctions;
  if (ways.size() == 2 && isStraight(space_, cell, ways)) ++texture_.straights;
  if (ways.size() != 2) texture_.corridors += ways.size();
  for (const Port port : ways) {
    if (space_.neighbour(cell, port) > cell) ++texture_.passages[axisOf(space_, cell, port)];
  }
}

Steps TextureMeter::measure() {
  std::vector<bool> inFirstSweep(cells_.size());
  std::vector<bool> inSecondSweep(cells_.size());
  for (Cell cell = 0; cell < cells_.size(); ++cell) {
    if (++cellsSinceRest_ % kCellsBetweenRests == 0) co_await Pace::rest();
    if (!cells_[cell].isOpen()) continue;
    count(cell);
    if (inFirstSweep[cell]) continue;
    co_await sweep(cell, inFirstSweep);
    co_await sweep(queue_.back().first, inSecondSweep);
    texture_.longest = std::max(texture_.longest, queue_.back().second);
  }
  // Each was counted from both its ends.
  texture_.corridors /= 2;
}

}  // namespace clew
