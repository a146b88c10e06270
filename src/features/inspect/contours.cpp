#include "features/inspect/contours.hpp"

#include <cmath>
#include <tuple>

#include "maze/spread.hpp"

namespace clew {

std::vector<ContourPiece> contoursOf(const Maze& maze, const std::map<Cell, double>& values,
                                     double interval) {
  // A line crosses a passage between two centres, and then heads for a corner at each end of that
  // side. Two that head for one corner are joined, which cuts it off smoothly.
  struct Corner {
    Point at;
    std::vector<Point> crossings;
  };
  const Space& space = maze.space();
  std::map<std::tuple<long, long, long>, Corner> corners;
  // Whole values lie clear of the lines.
  const auto bandOf = [&](double value) {
    return std::lround(std::floor((value + 0.5) / interval));
  };
  for (const auto& [cell, low] : values) {
    for (const Port port : waysOut(maze, cell)) {
      const auto other = values.find(space.neighbour(cell, port));
      if (other == values.end() || !isFlush(space, cell, port)) continue;
      const Point centre = centreOf(space, cell);
      const Point way = centreOf(space, other->first) - centre;
      const Segment side = segmentOf(space, cell, port);
      // Where a long walk passes beside its own beginning, so many lines would be one blot.
      constexpr long kMostLines = 3;
      if (bandOf(other->second) - bandOf(low) > kMostLines) continue;
      for (long band = bandOf(low) + 1; band <= bandOf(other->second); ++band) {
        const double share =
            (static_cast<double>(band) * interval - 0.5 - low) / (other->second - low);
        for (const Point end : {side.from, side.to}) {
          Corner& corner = corners[{band, std::lround(end.x * 16), std::lround(end.y * 16)}];
          corner.at = end;
          corner.crossings.push_back(centre + way * share);
        }
      }
    }
  }

  std::vector<ContourPiece> pieces;
  for (const auto& [key, corner] : corners) {
    const double level = static_cast<double>(std::get<0>(key)) * interval;
    if (corner.crossings.size() == 2) {
      pieces.push_back({corner.crossings[0], corner.crossings[1], level});
      continue;
    }
    for (const Point crossing : corner.crossings) pieces.push_back({crossing, corner.at, level});
  }
  return pieces;
}

}  // namespace clew
