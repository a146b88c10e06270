// What a user's code did on one maze.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/api/code.hpp"
#include "base/json.hpp"
#include "step/journal.hpp"

namespace clew {

struct Trace {
  static constexpr std::size_t kMostEvents = 2'000'000;

  /// web/js/own/sandbox writes these numbers.
  enum Kind : std::uint8_t { Line, Expand, Carve, Mark, Print, Show };
  static constexpr unsigned kKindBits = 3;

  /// Expand has a cell, Carve two, Mark a cell and a text, Print a text, and Show the texts of a
  /// name and of a list.
  struct Event {
    Kind kind() const { return static_cast<Kind>(head & ((1U << kKindBits) - 1)); }
    int line() const { return static_cast<int>(head >> kKindBits); }

    U32 head;
    U32 first;
    U32 second;
  };

  std::size_t bytes() const;

  std::vector<Event> events;
  std::vector<std::string> texts;
  /// A solver's answer, which is empty if it found none.
  std::vector<Cell> path;
  /// A heuristic's, for each cell. A two-way search has a second set, towards the start.
  std::vector<double> estimates;
  /// Whether it ever asked what a move costs.
  bool usesCosts = false;
  /// Whether it lists visits alone, so that its path is the way by which it came to the goal.
  bool lacksPath = false;
  /// A goal that a file lists as its last visit.
  Cell reached = kNoCell;
  std::optional<Failure> failure;
  /// Whether that failure is a limit's.
  bool gaveUp = false;
};

/// From what the sandbox sent. The user's code may have forged that, so whatever is wrong with it
/// only makes a trace that has failed.
Trace traceFrom(const Json& result, std::string_view events, Cell cellCount);

}  // namespace clew
