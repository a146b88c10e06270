// The maps and scenarios of the Moving AI benchmarks.
#pragma once

#include <vector>

#include "io/read/lines.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

bool isMovingAiMap(const Lines& lines);
ParsedMaze traceMovingAiMap(const Lines& lines);

struct Scenario {
  Place start;
  Place goal;
  /// The published cost, with diagonal moves.
  double length;
};

bool isScenarios(const Lines& lines);
/// Throws an InputError if any is not for this map, or lies on a wall.
std::vector<Scenario> readScenarios(const Lines& lines, const Drawing& map);

}  // namespace clew
