#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "features/lab/results.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "space/geometry.hpp"
#include "step/track.hpp"

namespace clew {
namespace {

using Entries = std::vector<Results::Entry>;
using std::numbers::pi;

/// The shares of cells with one, three and four passages in a uniform maze of squares, in the
/// limit.
constexpr double kUniformDeadEnds = 8 / (pi * pi) * (1 - 2 / pi);
constexpr double kUniformJunctions =
    2 * (1 - 2 / pi) * (1 - 6 / pi + 12 / (pi * pi)) + (4 / pi - 1) * (1 - 2 / pi) * (1 - 2 / pi);

template <typename Measure>
std::vector<double> valuesOf(const Entries& entries, Measure measure) {
  std::vector<double> values;
  values.reserve(entries.size());
  for (const Results::Entry& entry : entries) values.push_back(measure(*entry.trial));
  return values;
}

std::vector<double> valuesOf(const Entries& entries, const Statistic& statistic) {
  return valuesOf(entries, [&](const Trial& trial) {
    return (trial.statistics.*statistic.member) *
           (statistic.isShare ? 100.0 / trial.statistics.cells : 1);
  });
}

Json estimateJson(const std::vector<double>& values) {
  if (values.empty()) return nullptr;
  const auto [mean, margin] = estimate(values);
  return {{"mean", mean}, {"margin", margin ? Json(*margin) : Json()}};
}

/// The least difference that two values can have. Bins are whole multiples of it, or some would
/// hold more possible values than others.
double grainOf(const Entries& entries, const Statistic& statistic) {
  const Statistics& first = entries.front().trial->statistics;
  std::int64_t grain = 0;
  for (const Results::Entry& entry : entries) {
    grain = std::gcd(
        grain, std::int64_t{entry.trial->statistics.*statistic.member} - first.*statistic.member);
  }
  return static_cast<double>(std::max<std::int64_t>(grain, 1)) *
         (statistic.isShare ? 100.0 / first.cells : 1);
}

Json distributionJson(const Experiment& experiment, const Entries& entries,
                      const Statistic& statistic) {
  constexpr double kBins = 18;
  const std::vector<double> values = valuesOf(entries, statistic);
  const auto least = std::ranges::min_element(values);
  const auto most = std::ranges::max_element(values);
  const double grain = grainOf(entries, statistic);
  const double width = grain * std::ceil((*most - *least) / grain / kBins + 1e-6);
  const double from = *least - grain / 2;
  std::vector<U32> counts(static_cast<std::size_t>((*most - from) / width) + 1);
  for (const double value : values) ++counts[static_cast<std::size_t>((value - from) / width)];

  const auto extreme = [&](auto found) {
    const Scene scene =
        experiment.sceneOf(entries[static_cast<std::size_t>(found - values.begin())].maze);
    return Json{
        {"value", *found}, {"seed", scene.blueprint.seed}, {"link", sceneToLink(scene, {kEnd})}};
  };
  Json json = estimateJson(values);
  json.update({{"from", from},
               {"width", width},
               {"counts", counts},
               {"least", extreme(least)},
               {"most", extreme(most)}});
  return json;
}

Json solverJson(const Entries& entries, std::size_t solver) {
  std::vector<double> excesses;
  for (const auto& [maze, trial] : entries) {
    const Trial::Attempt& attempt = trial->attempts[solver];
    if (attempt.outcome != Outcome::Solved) continue;
    excesses.push_back(trial->leastCost == 0 ? 0 : 100.0 * attempt.cost / trial->leastCost - 100);
  }
  return {{"visited", estimateJson(valuesOf(entries,
                                            [&](const Trial& trial) {
                                              return 100.0 * trial.attempts[solver].visited /
                                                     trial.statistics.cells;
                                            }))},
          {"excess", estimateJson(excesses)},
          {"unsolved", entries.size() - excesses.size()}};
}

/// The share of the time that a cell in each square is on the solution; null where there are none.
Json heatJson(std::span<const U32> heat, const std::vector<U32>& cellsInSquares,
              std::size_t mazes) {
  Json shares = Json::array();
  for (std::size_t square = 0; square < cellsInSquares.size(); ++square) {
    const double crossed = square < heat.size() ? heat[square] : 0;
    shares.push_back(cellsInSquares[square] == 0
                         ? Json()
                         : Json(crossed / cellsInSquares[square] / static_cast<double>(mazes)));
  }
  return shares;
}

Json growthJson(const Results& results, std::size_t generator) {
  Json points = Json::array();
  const Experiment& experiment = results.experiment();
  for (std::size_t size = 0; size < experiment.blueprints.size(); ++size) {
    const Entries entries = results.group(experiment.groupOf(size, generator));
    if (entries.empty()) continue;
    const auto mean = [&](auto measure) { return estimate(valuesOf(entries, measure)).mean; };
    Json point{{"cells", mean([](const Trial& trial) { return trial.statistics.cells; })},
               {"solution", mean([](const Trial& trial) { return trial.statistics.solution; })},
               {"longest", mean([](const Trial& trial) { return trial.statistics.longest; })}};
    points.push_back(std::move(point));
  }
  return points;
}

}  // namespace

Json summaryJson(const Results& results, std::size_t size) {
  const Experiment& experiment = results.experiment();
  const Blueprint& blueprint = experiment.blueprints.at(size);
  const Space space = Space::unprepared(blueprint.shape, blueprint.size);
  const auto [columns, rows] = heatSize(space);
  std::vector<U32> cellsInSquares(std::size_t{columns} * rows);
  for (Cell cell = 0; cell < space.cellCount(); ++cell) ++cellsInSquares[heatSquareOf(space, cell)];

  const bool hasTheory = infoOf(blueprint.shape).meets(kWalledSquares) && blueprint.loops == 0;
  Json json{{"done", results.done()},
            {"heatColumns", columns},
            {"hasTheory", hasTheory},
            {"generators", Json::array()}};
  for (const Statistic& statistic : kStatistics) {
    Json about{{"name", statistic.name}, {"isShare", statistic.isShare}};
    if (hasTheory && statistic.member == &Statistics::deadEnds)
      about["theory"] = 100 * kUniformDeadEnds;
    if (hasTheory && statistic.member == &Statistics::junctions)
      about["theory"] = 100 * kUniformJunctions;
    json["statistics"].push_back(std::move(about));
  }
  for (std::size_t generator = 0; generator < experiment.generators.size(); ++generator) {
    const std::size_t group = experiment.groupOf(size, generator);
    const Entries entries = results.group(group);
    if (entries.empty()) continue;
    Json about{{"id", spelling(experiment.generators[generator])},
               {"mazes", entries.size()},
               {"growth", growthJson(results, generator)},
               {"heat", heatJson(results.heat(group), cellsInSquares, entries.size())},
               {"solvers", Json::array()}};
    for (const Statistic& statistic : kStatistics)
      about["statistics"].push_back(distributionJson(experiment, entries, statistic));
    for (std::size_t solver = 0; solver < experiment.solvers.size(); ++solver)
      about["solvers"].push_back(solverJson(entries, solver));
    json["generators"].push_back(std::move(about));
  }
  return json;
}

}  // namespace clew
