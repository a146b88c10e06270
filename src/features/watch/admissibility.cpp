#include "features/watch/admissibility.hpp"

#include <algorithm>
#include <optional>
#include <queue>

#include "algorithms/solve/heuristic.hpp"
#include "algorithms/solve/search_options.hpp"
#include "base/json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

constexpr std::uint32_t kLargestChecked = 512 * 512;
constexpr int kTenths = 10;

struct Overestimate {
  Cell cell;
  double estimate;
  double truth;
};

/// The one nearest a goal, found by Dijkstra's algorithm run backwards from the goals.
std::optional<Overestimate> findOverestimate(const Pane& pane, Heuristic::Kind kind, int tenths) {
  const Maze& maze = pane.maze();
  const Heuristic h(maze.space(), pane.costs(), kind, pane.goals());
  using Entry = std::pair<std::uint64_t, Cell>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::vector<bool> isDone(maze.space().cellCount());
  for (const Cell goal : pane.goals()) open.emplace(0, goal);
  while (!open.empty()) {
    const auto [cost, cell] = open.top();
    open.pop();
    if (isDone[cell]) continue;
    isDone[cell] = true;
    if (std::uint64_t{h(cell)} * static_cast<U32>(tenths) > cost * h.parts() * kTenths) {
      const double unit = pane.costs().straight();
      return Overestimate{cell, h.inUnits(cell) * tenths / kTenths / unit,
                          static_cast<double>(cost) / unit};
    }
    for (const Port port : maze.passagesInto(cell)) {
      const Move away = maze.space().move(cell, port);
      open.emplace(cost + pane.costs().of(maze.space().reversed(away)), away.to);
    }
  }
  return std::nullopt;
}

std::string tenthsText(double number) {
  return textOf(numberOf(std::lround(number * kTenths), kTenths));
}

/// A graph may give its nodes any h at all. Empty if those are consistent.
std::string faultOfOwnEstimates(const Pane& pane) {
  const Space& space = pane.solvedSpace();
  if (const std::optional<Overestimate> over =
          findOverestimate(pane, Heuristic::Kind::Grid, kTenths)) {
    return "Not admissible here: the graph gives " + placeName(space, over->cell) + " an h of " +
           tenthsText(over->estimate) + ", where the true cost is " + tenthsText(over->truth) +
           ". The path may not be the cheapest.";
  }
  const std::span<const U32> h = space.ownEstimatesTo(pane.goals()[0]);
  for (Cell node = 0; node < space.cellCount(); ++node) {
    for (const Port port : pane.maze().passages(node)) {
      const Move move = space.move(node, port);
      if (h[node] <= h[move.to] + pane.costs().of(move)) continue;
      return "Admissible here, but not consistent from " + placeName(space, node) + " to " +
             placeName(space, move.to) +
             ". A search that expands no node twice may miss the cheapest path.";
    }
  }
  return "";
}

int valueOr(const Pick& pick, std::string_view id, int absent) {
  const auto option = std::ranges::find(pick.algorithm->options, id, &Option::id);
  return option == pick.algorithm->options.end() ? absent : pick.valueOf(*option);
}

}  // namespace

std::string admissibilityOf(const Pane& pane) {
  const Pick& solver = pane.plan().solver;
  if (valueOr(solver, kHeuristic.id, -1) < 0) return "";
  if (solver.code) return "Check, in its editor, finds where your heuristic overestimates.";
  const auto kind = static_cast<Heuristic::Kind>(solver.valueOf(kHeuristic));
  const int tenths = kind == Heuristic::Kind::Zero ? 0 : valueOr(solver, "weight", kTenths);

  if (kind == Heuristic::Kind::Grid && tenths > 0 && pane.isCarved() && pane.goals().size() == 1 &&
      !pane.solvedSpace().ownEstimatesTo(pane.goals()[0]).empty()) {
    if (std::string fault = faultOfOwnEstimates(pane); !fault.empty()) return fault;
  }
  if (tenths > kTenths) {
    const std::string bound =
        " The path may cost up to " + tenthsText(1.0 * tenths / kTenths) + " times the least.";
    if (!pane.isCarved() || pane.solvedSpace().cellCount() > kLargestChecked)
      return "With this weight it can overestimate, and is then not admissible." + bound;
    if (const std::optional<Overestimate> over = findOverestimate(pane, kind, tenths)) {
      return "Not admissible here: with its weight it guesses " + tenthsText(over->estimate) +
             " at " + placeText(pane.solvedSpace(), over->cell) + ", where the true cost is " +
             tenthsText(over->truth) + "." + bound;
    }
    return "Admissible here even with its weight, but not consistent, and no cell is expanded "
           "twice." +
           bound;
  }
  const std::string admissible = "Admissible here: it never overestimates";
  if (solver.algorithm->guarantee != Guarantee::Cheapest)
    return admissible +
           ". But this search ignores the cost so far, so its path may still not be the cheapest.";
  if (valueOr(solver, kGoalTest.id, 0) == static_cast<int>(GoalTest::OnAdding))
    return admissible +
           ". But the search stops on adding the goal, so its path may still not be the cheapest.";
  if (tenths == 0)
    return admissible +
           ", so the path is the cheapest. It guides nothing, so this searches as Dijkstra does.";
  return admissible + ", so the path is the cheapest." +
         (pane.costs().hasTerrain() ? " It knows nothing of rough ground, and so guides less well."
                                    : "");
}

}  // namespace clew
