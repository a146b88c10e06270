// Traces that other programs write: the cells that a search visited, and perhaps its path.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace clew {

/// A trace as its file has it, before it is laid on a maze.
struct WrittenVisits {
  /// Two coordinates in the file's order, or a cell's number and kNoCell.
  struct Entry {
    U32 first;
    U32 second;

    bool operator==(const Entry&) const = default;
  };

  std::vector<Entry> visited;
  /// It is empty if the search found none.
  std::optional<std::vector<Entry>> path;
  /// If the file names its coordinates.
  std::optional<bool> isRowFirst;
};

/// These throw an InputError that names the cause.
WrittenVisits visitsInText(std::string_view text);
WrittenVisits visitsInJson(std::string_view text);
WrittenVisits visitsIn(std::string_view text);

/// Whether a file that is no maze is a trace.
bool isTrace(std::string_view text);

struct Visits {
  std::vector<Cell> visited;
  std::optional<std::vector<Cell>> path;
  /// Such as "x and y, from 0".
  std::string coordinates;
  /// How many of the visits are to a cell that no earlier one has a passage to.
  std::size_t jumps = 0;
};

/// Reads its coordinates in the way that fits the maze best. Throws an InputError if none does.
Visits laidOn(const WrittenVisits& written, const Maze& maze, Cell start,
              std::span<const Cell> goals);

}  // namespace clew
