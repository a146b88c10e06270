#pragma once

#include <array>
#include <cstdint>

#include "step/journal.hpp"

namespace clew {

enum class Outcome : std::uint8_t { Undecided, Solved, NoPath, GaveUp };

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
    /// An Outcome.
    Result,
    KeyCount,
  };

  Word& operator[](Key key) { return words[key]; }
  Word operator[](Key key) const { return words[key]; }

  std::array<Word, KeyCount> words{};
};

}  // namespace clew
