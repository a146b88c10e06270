#pragma once

#include <array>
#include <cstdint>

#include "step/journal.hpp"

namespace clew {

/// Only a user's code can have Failed.
enum class Outcome : std::uint8_t { Undecided, Solved, NoPath, GaveUp, Failed };

/// The few numbers that describe where a pane has got to. The track logs them after each step.
struct Tally {
  enum Key : std::uint8_t {
    /// The cell being worked on, or kNoCell.
    Head,
    /// These two are kNoCell until they are known.
    Start,
    Goal,
    /// The corners of the rectangle being worked on, or kNoCell.
    BandFirst,
    BandLast,
    Loops,
    Visited,
    Frontier,
    PeakFrontier,
    /// Where a robot is that follows its solver's plan, or kNoCell.
    Robot,
    /// How many timed edits have been made, the visits before the last, and the steps spent in
    /// waiting for them.
    Changes,
    VisitedBefore,
    Waited,
    /// An Outcome.
    Result,
    KeyCount,
  };

  U32& operator[](Key key) { return words[key]; }
  U32 operator[](Key key) const { return words[key]; }

  std::array<U32, KeyCount> words{};
};

}  // namespace clew
