#include "maze/survey.hpp"

#include <algorithm>

#include "space/compass.hpp"

namespace clew {
namespace {

constexpr std::size_t kCellsPerSlice = 8192;

}  // namespace

bool isStraight(const Space& space, Cell cell, PortSet ways) {
  const Port heading = space.back(cell, ways.first());
  return (ways - PortSet{ways.first()})
      .has(space.straightest(cell, heading, kOrthogonal | kDiagonal));
}

bool Survey::takeSome(const Maze& maze) {
  if (pass_ == Pass::Spreading && spread_.growSome(maze)) {
    cursor_ = std::ranges::min(
        goals_, {}, [&](Cell goal) { return spread_.has(goal) ? spread_.depth(goal) : kNoCell; });
    pass_ = Pass::Tracing;
  }
  if (pass_ == Pass::Tracing && traceSome(maze)) pass_ = Pass::Counting;
  if (pass_ == Pass::Counting && countSome(maze)) {
    // The cell farthest from any other is an end of a tree's longest path.
    spread_ = Spread(maze.space(), spread_.order().back());
    pass_ = Pass::Sweeping;
  }
  if (pass_ == Pass::Sweeping && spread_.growSome(maze)) {
    statistics_.longest = spread_.deepest();
    pass_ = Pass::Done;
  }
  return isDone();
}

bool Survey::traceSome(const Maze& maze) {
  if (!spread_.has(cursor_)) return true;
  for (std::size_t left = kCellsPerSlice; left > 0; --left) {
    const Cell parent = spread_.parent(maze, cursor_);
    const unsigned waysOn =
        (waysOut(maze, cursor_) & maze.space().portsWhere(cursor_, [&](Cell other) {
          return other != parent;
        })).size();
    if (!solution_.empty() && waysOn > 1) ++statistics_.decisions;
    statistics_.solution = static_cast<U32>(solution_.size());
    solution_.push_back(cursor_);
    if (parent == kNoCell) return true;
    cursor_ = parent;
  }
  return false;
}

bool Survey::countSome(const Maze& maze) {
  const auto rest = spread_.order().subspan(statistics_.cells);
  for (const Cell cell : rest.first(std::min(rest.size(), kCellsPerSlice))) {
    const PortSet ways = waysAt(maze, cell) & maze.space().portsWhere(cell, [&](Cell other) {
      return spread_.has(other);
    });
    ++statistics_.cells;
    passageEnds_ += ways.size();
    if (ways.size() == 1) ++statistics_.deadEnds;
    if (ways.size() > 2) ++statistics_.junctions;
    if (ways.size() == 2)
      ++(isStraight(maze.space(), cell, ways) ? statistics_.straights : statistics_.turns);
  }
  statistics_.loops = static_cast<U32>(passageEnds_ / 2) + 1 - statistics_.cells;
  return rest.size() <= kCellsPerSlice;
}

}  // namespace clew
