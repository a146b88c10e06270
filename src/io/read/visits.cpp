#include "io/read/visits.hpp"

#include <algorithm>
#include <tuple>

#include "algorithms/trace/path_faults.hpp"
#include "algorithms/trace/trace.hpp"
#include "io/read/lines.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

struct Coordinates {
  bool isRowFirst;
  U32 origin;

  /// kNoCell if it is outside the maze.
  Cell cellOf(WrittenVisits::Entry entry, const Space& space) const {
    if (entry.second == kNoCell) return entry.first < space.cellCount() ? entry.first : kNoCell;
    const Place place{(isRowFirst ? entry.second : entry.first) - origin,
                      (isRowFirst ? entry.first : entry.second) - origin};
    return space.holds(place) ? space.cellAt(place) : kNoCell;
  }
  std::string text() const {
    return std::string(isRowFirst ? "row and column" : "x and y") + ", from " +
           std::to_string(origin);
  }
};

std::size_t jumpsIn(std::span<const Cell> visited, const Maze& maze, Cell start,
                    std::span<const Cell> goals) {
  std::vector<bool> isFound(maze.space().cellCount());
  isFound[start] = true;
  // A search may begin at both ends, and need not list them.
  for (const Cell goal : goals) isFound[goal] = true;
  const auto findAround = [&](Cell cell) {
    for (const Port port : maze.passages(cell)) isFound[maze.space().neighbour(cell, port)] = true;
  };
  findAround(start);
  std::size_t jumps = 0;
  for (const Cell cell : visited) {
    jumps += isFound[cell] ? 0U : 1U;
    isFound[cell] = true;
    findAround(cell);
  }
  return jumps;
}

std::size_t gapsIn(std::span<const Cell> path, const Maze& maze) {
  std::size_t gaps = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
    gaps += passageBetween(maze, path[i - 1], path[i]) ? 0U : 1U;
  return gaps;
}

[[noreturn]] void refuseEntry(WrittenVisits::Entry entry, const Space& space) {
  const std::string name = entry.second == kNoCell ? "cell " + std::to_string(entry.first)
                                                   : "(" + std::to_string(entry.first) + ", " +
                                                         std::to_string(entry.second) + ")";
  throw InputError("trace",
                   "The trace has " + name + ", which is outside this maze of " +
                       sizeText(space.shape(), space.size()) +
                       (space.has(Capability::Tiles)
                            ? "."
                            : ". Places count cells, and not the characters of a maze in text."));
}

std::string_view withoutSpaceBefore(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(" \t\r\n\xef\xbb\xbf"), text.size()));
}

}  // namespace

WrittenVisits visitsIn(std::string_view text) {
  text = withoutFence(text);
  const std::string_view opening = withoutSpaceBefore(text);
  // What a program prints may only look like JSON.
  const bool looksLikeJson = opening.starts_with('{') || opening.starts_with('[');
  const bool isJson = looksLikeJson && Json::accept(opening);
  if (!isJson && (opening.starts_with("{\"") || opening.starts_with("{\n")) &&
      opening.find("}\n{") == std::string_view::npos)
    parseJson(opening);
  WrittenVisits written = isJson ? visitsInJson(opening) : visitsInText(text);
  if (written.visited.empty() && written.path.value_or(written.visited).empty())
    throw InputError("trace", opening.find("events:") != std::string_view::npos
                                  ? "This trace is in YAML. Save it as JSON."
                                  : "This trace has no cells in it, such as (3, 4).");
  if (written.visited.size() > Trace::kMostEvents)
    throw InputError("trace", "This trace has more than the limit of 2,000,000 visits.");
  return written;
}

Visits laidOn(const WrittenVisits& written, const Maze& maze, Cell start,
              std::span<const Cell> goals) {
  const Space& space = maze.space();
  std::optional<WrittenVisits::Entry> outside;
  std::optional<Visits> best;
  std::pair<std::size_t, bool> leastWrong;
  for (const Coordinates way : {Coordinates{false, 0}, {true, 0}, {false, 1}, {true, 1}}) {
    if (written.isRowFirst.value_or(way.isRowFirst) != way.isRowFirst) continue;
    bool fits = true;
    const auto cellsOf = [&](const std::vector<WrittenVisits::Entry>& entries) {
      std::vector<Cell> cells;
      for (const WrittenVisits::Entry entry : entries) {
        fits = fits && cells.emplace_back(way.cellOf(entry, space)) != kNoCell;
        if (!fits && !outside) outside = entry;
      }
      return cells;
    };
    Visits visits{cellsOf(written.visited), std::nullopt, way.text()};
    if (written.path) visits.path = cellsOf(*written.path);
    if (!fits) continue;
    const std::vector<Cell> path = visits.path.value_or(std::vector<Cell>());
    visits.jumps = jumpsIn(visits.visited, maze, start, goals);
    const std::pair wrong{visits.jumps + gapsIn(path, maze),
                          !path.empty() && faultIn(path, maze, start, goals).has_value()};
    if (best && wrong >= leastWrong) continue;
    best = std::move(visits);
    leastWrong = wrong;
  }
  if (!best) refuseEntry(outside.value_or(WrittenVisits::Entry{}), space);
  const auto rock =
      std::ranges::find_if(best->visited, [&](Cell cell) { return !maze.isOpen(cell); });
  if (rock != best->visited.end())
    throw InputError(
        "trace", "The trace visits " + placeName(space, *rock) + ", which is a wall in this maze.");
  return std::move(*best);
}

bool isTrace(std::string_view text) {
  try {
    const WrittenVisits written = visitsIn(text);
    // Two columns of 0 and 1 may be a maze, and a list of numbers may be anything.
    const auto isPlace = [](WrittenVisits::Entry entry) {
      return entry.second != kNoCell && std::max(entry.first, entry.second) > 1;
    };
    return written.visited.size() >= 2 && (std::ranges::any_of(written.visited, isPlace) ||
                                           withoutSpaceBefore(withoutFence(text)).starts_with('{'));
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace clew
