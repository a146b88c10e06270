#pragma once

#include <string>

#include "io/read/parsed_maze.hpp"

namespace clew {

/// A cell for the start or the goal, and what made it so, such as "in the gap ".
struct ChosenEnd {
  Cell cell;
  std::string reason;
};

/// The start and the goal: from markers, or else gaps in the border, or else by the format's habit.
/// A correction replaces one of them afterwards, and so never moves the other.
std::array<ChosenEnd, 2> chooseEnds(ParsedMaze& parsed, const Drawing& drawing,
                                    const Corrections& corrections);

}  // namespace clew
