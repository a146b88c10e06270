// A run through a maze, as a challenge link carries it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "features/play/level.hpp"
#include "features/play/pose.hpp"

namespace clew {

struct Visit {
  Tick tick;
  Cell cell;

  bool operator==(const Visit&) const = default;
};

/// Each visit is beside the one before, or is back at the start. The first is the start itself.
using Trail = std::vector<Visit>;

inline constexpr std::size_t kLongestTrailText = 100'000;

std::string trailToText(const Trail& trail, const Level& level);
/// Throws an InputError unless it is a run through this level's maze.
Trail trailFromText(const std::string& text, const Level& level);

}  // namespace clew
