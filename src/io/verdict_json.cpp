#include <algorithm>

#include "algorithms/trace/path_faults.hpp"
#include "base/input_error.hpp"
#include "io/verdict.hpp"
#include "io/write/solver_trace.hpp"
#include "maze/least_costs.hpp"
#include "runtime/report.hpp"
#include "scene/pick_json.hpp"

namespace clew {
namespace {

struct Verdict {
  std::string_view id;
  bool isRight;
  std::string message;
};

constexpr std::string_view kPlainCoordinates = "x and y, from 0";

/// Whether the start leads to a goal through cells that were visited.
bool joinsEnds(std::span<const Cell> visited, const Pane& pane) {
  const Maze& maze = pane.maze();
  std::vector<bool> isUnjoined(maze.space().cellCount());
  for (const Cell cell : visited) isUnjoined[cell] = true;
  for (std::vector<Cell> stack{pane.tally()[Tally::Start]}; !stack.empty();) {
    const Cell cell = stack.back();
    stack.pop_back();
    if (std::ranges::count(pane.goals(), cell) > 0) return true;
    for (const Port port : maze.passages(cell)) {
      const Cell next = maze.space().neighbour(cell, port);
      if (isUnjoined[next]) stack.push_back(next);
      isUnjoined[next] = false;
    }
  }
  return false;
}

Verdict verdictOnPath(const Visits& visits, const Pane& pane, Json& details) {
  const Maze& maze = pane.maze();
  const Cell start = pane.tally()[Tally::Start];
  const std::uint64_t best = leastCostsTo(maze, pane.costs(), pane.goals())[start];
  const bool hasReached =
      std::ranges::find_first_of(visits.visited, pane.goals()) != visits.visited.end();
  if (!visits.path && hasReached) {
    return visits.jumps == 0 && joinsEnds(visits.visited, pane)
               ? Verdict{"reached", true, "It comes to the goal, and gives no path."}
               : Verdict{"invalid", false, "It gives no path, and its visits go through a wall."};
  }
  if (!visits.path || visits.path->empty()) {
    return best == kUnreachable ? Verdict{"no-path", true, "It finds no path, and there is none."}
                                : Verdict{"missed", false, "It finds no path, but there is one."};
  }
  if (const std::optional<PathFault> fault = faultIn(*visits.path, maze, start, pane.goals()))
    return {"invalid", false,
            fault->message + (visits.coordinates == kPlainCoordinates
                                  ? ""
                                  : " That is in x and y, from 0, where the trace has " +
                                        visits.coordinates + ".")};
  details["length"] = numberJson(pane.costs().lengthOf(maze.space(), *visits.path));
  return pane.costs().unitsOf(maze.space(), *visits.path) == best
             ? Verdict{"shortest", true, "No path costs less."}
             : Verdict{"longer", false, "Its path is a true one, but another costs less."};
}

}  // namespace

Json verdictOn(const WrittenVisits& written, Pane& pane) {
  const std::vector<Cell> expected = visitsOfSolver(pane);
  PanePlan cheapest = pane.plan();
  cheapest.solver = pickFromJson("dijkstra", solverRole(), cheapest.blueprint.solvedShape());
  pane.adopt(cheapest);
  pane.runTo({Solving, kEnd});

  Json details{
      {"length", nullptr}, {"least", lengthJson(pane)}, {"visited", written.visited.size()},
      {"jumps", nullptr},  {"differs", nullptr},        {"coordinates", nullptr}};
  Verdict verdict;
  try {
    const Visits visits = laidOn(written, pane.maze(), pane.tally()[Tally::Start], pane.goals());
    verdict = verdictOnPath(visits, pane, details);
    details["jumps"] = visits.jumps;
    details["coordinates"] = visits.coordinates;
    const auto [own, other] = std::ranges::mismatch(visits.visited, expected);
    // Some searches list the goal as their last visit, and some do not.
    const auto isOver = [&](auto rest, auto end) {
      return rest == end || (rest + 1 == end && std::ranges::count(pane.goals(), *rest) > 0);
    };
    if (!isOver(own, visits.visited.end()) || !isOver(other, expected.end()))
      details["differs"] = own - visits.visited.begin() + 1;
  } catch (const InputError& error) {
    verdict = {"invalid", false, error.what()};
  }
  Json json{{"verdict", verdict.id}, {"correct", verdict.isRight}, {"message", verdict.message}};
  json.update(details);
  return json;
}

}  // namespace clew
