#pragma once

#include <utility>
#include <vector>

#include "algorithms/api/tally.hpp"
#include "features/lab/experiment.hpp"
#include "maze/survey.hpp"

namespace clew {

/// What was measured on one maze of an experiment. It is the same wherever it was worked out.
struct Trial {
  struct Attempt {
    Outcome outcome;
    U32 visited;
    /// The cost of its path, if it found one.
    double cost;
    U32 steps;
    U32 peakFrontier;

    bool operator==(const Attempt&) const = default;
  };

  Statistics statistics;
  double leastCost = 0;
  /// On squares and tiles, the passages that run east to west.
  U32 horizontal = 0;
  Step carveSteps = 0;
  std::vector<Attempt> attempts;
  /// The squares of the heat map that the solution crosses, and its cells in each.
  std::vector<std::pair<U32, U32>> heat;

  bool operator==(const Trial&) const = default;
};

Trial runTrial(const Experiment& experiment, std::size_t maze);

/// A trial as a flat list of numbers, to pass between Workers.
std::vector<U32> packed(const Trial& trial);
Trial unpacked(std::span<const U32> numbers, std::size_t solvers);

/// The heat map's columns and rows, and the square that a cell lies in.
Size heatSize(const Space& space);
U32 heatSquareOf(const Space& space, Cell cell);

}  // namespace clew
