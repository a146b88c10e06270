// All that a user's code is told about a maze.
#pragma once

#include <cstdint>
#include <string>

#include "algorithms/api/run.hpp"
#include "base/json.hpp"

namespace clew {

/// Which of its functions is called.
enum class Task : std::uint8_t { Solve, Generate, Estimate };

Task taskOf(const Pick& pick);

struct Job {
  /// For a run that has not begun.
  explicit Job(const Run& run);

  /// Two runs have the same key only if the code would be told the same in both.
  static std::uint64_t keyOf(const Run& run);

  SharedCode code;
  std::uint64_t key;
  Cell cellCount;
  /// web/js/shell/code/types.js describes these two.
  Json fields;
  std::string numbers;
};

/// A generator on tiles carves between the tiles whose x and y are both odd.
bool isCellToCarve(const Space& space, Cell cell);
/// The cell that a generator reaches through a port, if there is one.
Cell nextToCarve(const Space& space, Cell cell, Port port);

}  // namespace clew
