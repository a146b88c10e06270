#include "features/lab/trial.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "maze/flood.hpp"
#include "runtime/pane.hpp"
#include "space/geometry.hpp"

namespace clew {

Trial runTrial(const Experiment& experiment, std::size_t maze) {
  PanePlan plan = PanePlan::of(experiment.sceneOf(maze), 0);
  Pane pane(plan);
  pane.runTo({Carving, kEnd});
  const Cell start = pane.tally()[Tally::Start];
  const Cell goal = pane.tally()[Tally::Goal];
  Survey survey(pane.space(), start, goal);
  while (!survey.takeSome(pane.maze())) continue;

  Trial trial{survey.statistics(),
              1.0 * survey.statistics().solution,
              0,
              pane.track().stepsInto(Carving),
              {},
              {}};
  for (Cell cell = 0; pane.space().has(Capability::Compass) && cell < pane.space().cellCount();
       ++cell)
    trial.horizontal += pane.maze().passages(cell).has(kEast) ? 1U : 0U;
  if (!pane.costs().isUniform()) {
    Flood flood(pane.maze(), pane.costs(), start);
    while (!flood.spreadSome({&goal, 1})) continue;
    trial.leastCost = 1.0 * flood.distance() / pane.costs().straight();
  }
  std::map<U32, U32> heat;
  for (const Cell cell : survey.solution()) ++heat[heatSquareOf(pane.space(), cell)];
  trial.heat.assign(heat.begin(), heat.end());

  for (const Pick& solver : experiment.solvers) {
    plan.solver = solver;
    pane.adopt(plan);
    pane.runTo({Solving, kEnd});
    trial.attempts.push_back(
        {pane.outcome(), pane.tally()[Tally::Visited], pane.length().value_or(0),
         static_cast<U32>(pane.track().stepsInto(Solving)), pane.tally()[Tally::PeakFrontier]});
  }
  return trial;
}

std::vector<U32> packed(const Trial& trial) {
  std::vector<U32> numbers{trial.statistics.cells, trial.horizontal};
  const auto addWide = [&](auto value) {
    for (const U32 half : std::bit_cast<std::array<U32, 2>>(value)) numbers.push_back(half);
  };
  addWide(trial.leastCost);
  addWide(trial.carveSteps);
  for (const Statistic& statistic : kStatistics)
    numbers.push_back(trial.statistics.*statistic.member);
  for (const auto& [outcome, visited, cost, steps, peakFrontier] : trial.attempts) {
    numbers.insert(numbers.end(), {static_cast<U32>(outcome), visited});
    addWide(cost);
    numbers.insert(numbers.end(), {steps, peakFrontier});
  }
  for (const auto& [square, cells] : trial.heat) numbers.insert(numbers.end(), {square, cells});
  return numbers;
}

Trial unpacked(std::span<const U32> numbers, std::size_t solvers) {
  std::size_t read = 0;
  const auto next = [&] { return read < numbers.size() ? numbers[read++] : 0; };
  const auto nextWide = [&] { return std::array{next(), next()}; };
  Trial trial;
  trial.statistics.cells = next();
  trial.horizontal = next();
  trial.leastCost = std::bit_cast<double>(nextWide());
  trial.carveSteps = std::bit_cast<Step>(nextWide());
  for (const Statistic& statistic : kStatistics) trial.statistics.*statistic.member = next();
  while (trial.attempts.size() < solvers)
    trial.attempts.push_back(
        {static_cast<Outcome>(next()), next(), std::bit_cast<double>(nextWide()), next(), next()});
  while (read < numbers.size()) {
    const U32 square = next();
    trial.heat.emplace_back(square, next());
  }
  return trial;
}

Size heatSize(const Space& space) {
  constexpr double kMostSquares = 25;
  const Point extent = extentOf(space);
  // Squares narrower than two cells could fall between the centres of some shapes' cells.
  const bool aligned = space.has(Capability::Compass);
  const double side = std::max(std::max(extent.x, extent.y) / kMostSquares, aligned ? 1.0 : 2.0);
  const auto count = [&](double length) {
    return std::max(static_cast<std::uint32_t>(length / side + 1e-6), 1U);
  };
  return {count(extent.x), count(extent.y)};
}

U32 heatSquareOf(const Space& space, Cell cell) {
  const auto [columns, rows] = heatSize(space);
  const Point share = centreOf(space, cell) / extentOf(space);
  // The nudge keeps a centre that lies on a line on the same side of it on every platform.
  return static_cast<U32>(share.y * rows + 1e-9) * columns +
         static_cast<U32>(share.x * columns + 1e-9);
}

}  // namespace clew
