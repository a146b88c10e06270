// A start and a goal that a file gives as numbers, beside its grid.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/json.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

struct EndHints {
  using Pair = std::array<std::int64_t, 2>;

  bool empty() const { return !ends[0] && !ends[1]; }

  /// The start and the goal.
  std::array<std::optional<Pair>, 2> ends;
  /// Which number is the likelier to come first, and whether the file says so.
  bool rowFirst = false;
  bool isOrderNamed = false;
};

/// 0 for a name such as "start" or "entry_pos", and 1 for one such as "goal".
std::optional<std::size_t> endNamed(std::string_view name);

/// From fields such as "start": [1, 2], "goal": {"x": 1, "y": 2}, and "endRow" with "endCol".
EndHints hintsIn(const Json& object, bool rowFirst);

/// Marks the ends that the grid does not. Of the ways to read the numbers, it takes the first that
/// puts them all on floor.
void markHints(ParsedMaze& parsed, const EndHints& hints);

}  // namespace clew
