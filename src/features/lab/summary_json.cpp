#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

#include "features/lab/results.hpp"
#include "scene/link.hpp"
#include "scene/pick_json.hpp"
#include "space/geometry.hpp"
#include "space/place_text.hpp"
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

template <typename Function>
std::vector<double> valuesOf(const Entries& entries, const Function& measure) {
  std::vector<double> values;
  values.reserve(entries.size());
  for (const Results::Entry& entry : entries) values.push_back(measure(*entry.trial));
  return values;
}

/// A count that each maze has, and what it is a share of, if anything.
struct Measure {
  std::string_view name;
  std::function<U32(const Trial&)> count;
  U32 (*whole)(const Statistics&) = nullptr;
  std::optional<double> theory = {};

  double unitIn(const Trial& trial) const {
    return whole != nullptr ? 100.0 / std::max(whole(trial.statistics), 1U) : 1;
  }
  double operator()(const Trial& trial) const { return count(trial) * unitIn(trial); }
};

std::vector<Measure> measuresFor(Shape shape, bool hasTheory) {
  std::vector<Measure> measures;
  for (const Statistic& statistic : kStatistics) {
    Measure& measure =
        measures.emplace_back(Measure{statistic.name, [&statistic](const Trial& trial) {
                                        return trial.statistics.*statistic.member;
                                      }});
    if (statistic.isShare) measure.whole = [](const Statistics& all) { return all.cells; };
    if (hasTheory && statistic.member == &Statistics::deadEnds)
      measure.theory = 100 * kUniformDeadEnds;
    if (hasTheory && statistic.member == &Statistics::junctions)
      measure.theory = 100 * kUniformJunctions;
  }
  if (infoOf(shape).has(Capability::Compass)) {
    measures.push_back({"Passages that run east to west",
                        [](const Trial& trial) { return trial.horizontal; },
                        [](const Statistics& all) { return all.cells - 1 + all.loops; }});
  }
  return measures;
}

Json estimateJson(const std::vector<double>& values) {
  if (values.empty()) return nullptr;
  const auto [mean, margin] = estimate(values);
  return {{"mean", mean}, {"margin", margin ? Json(*margin) : Json()}};
}

/// The least difference that two values can have. Bins are whole multiples of it, or some would
/// hold more possible values than others.
double grainOf(const Entries& entries, const Measure& measure) {
  const Trial& first = *entries.front().trial;
  std::int64_t grain = 0;
  for (const Results::Entry& entry : entries)
    grain = std::gcd(grain, std::int64_t{measure.count(*entry.trial)} - measure.count(first));
  return static_cast<double>(std::max<std::int64_t>(grain, 1)) * measure.unitIn(first);
}

Json distributionJson(const Experiment& experiment, const Entries& entries,
                      const Measure& measure) {
  constexpr double kBins = 18;
  const std::vector<double> values = valuesOf(entries, measure);
  const auto least = std::ranges::min_element(values);
  const auto most = std::ranges::max_element(values);
  const double grain = grainOf(entries, measure);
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

/// A run that gave up was cut short, so it is counted apart and is in none of the means.
Json solverJson(const Entries& entries, std::size_t solver) {
  Entries solved;
  std::ranges::copy_if(entries, std::back_inserter(solved), [&](const Results::Entry& entry) {
    return entry.trial->attempts[solver].outcome == Outcome::Solved;
  });
  const auto mean = [&](const std::function<double(const Trial&, const Trial::Attempt&)>& measure) {
    return estimateJson(valuesOf(
        solved, [&](const Trial& trial) { return measure(trial, trial.attempts[solver]); }));
  };
  return {{"visited", mean([](auto& trial, auto& run) {
             return 100.0 * run.visited / trial.statistics.cells;
           })},
          {"excess", mean([](auto& trial, auto& run) {
             return trial.leastCost == 0 ? 0 : 100.0 * run.cost / trial.leastCost - 100;
           })},
          {"unsolved", entries.size() - solved.size()},
          {"runs", entries.size()},
          {"cellsVisited", mean([](auto& /*trial*/, auto& run) { return run.visited; })},
          {"peakFrontier", mean([](auto& /*trial*/, auto& run) { return run.peakFrontier; })}};
}

bool hasOnePath(const Entries& entries) {
  return std::ranges::all_of(
      entries, [](const Results::Entry& entry) { return entry.trial->statistics.loops == 0; });
}

/// The solvers at each value of one list, with the rest as selected.
Json trendJson(const Results& results, const Selection& selection,
               std::size_t Experiment::Condition::* varied, std::size_t values) {
  const Experiment& experiment = results.experiment();
  Json points = Json::array();
  Experiment::Condition condition = selection.condition;
  for (condition.*varied = 0; condition.*varied < values; ++(condition.*varied)) {
    Entries entries;
    for (std::size_t generator = 0; generator < experiment.generators.size(); ++generator) {
      if (selection.generator.value_or(generator) == generator)
        std::ranges::copy(results.group(experiment.groupOf(condition, generator)),
                          std::back_inserter(entries));
    }
    Json point{{"cells", experiment.cellsAt(experiment.sizes[condition.size])},
               {"hasOnePath", hasOnePath(entries)},
               {"solvers", Json::array()}};
    for (std::size_t solver = 0; solver < experiment.solvers.size(); ++solver)
      point["solvers"].push_back(solverJson(entries, solver));
    points.push_back(std::move(point));
  }
  return points;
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

Json growthJson(const Results& results, Experiment::Condition condition, std::size_t generator) {
  Json points = Json::array();
  const Experiment& experiment = results.experiment();
  for (condition.size = 0; condition.size < experiment.sizes.size(); ++condition.size) {
    const Entries entries = results.group(experiment.groupOf(condition, generator));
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

Json summaryJson(const Results& results, const Selection& selection) {
  const Experiment& experiment = results.experiment();
  const Blueprint blueprint = experiment.blueprintOf(selection.condition);
  const Space space = Space::unprepared(blueprint.grid());
  const auto [columns, rows] = heatSize(space);
  std::vector<U32> cellsInSquares(std::size_t{columns} * rows);
  for (Cell cell = 0; cell < space.cellCount(); ++cell) ++cellsInSquares[heatSquareOf(space, cell)];

  const bool hasTheory = infoOf(blueprint.shape).meets(kWalledSquares) && blueprint.loops == 0;
  Json json{{"done", results.done()},
            {"heatColumns", columns},
            {"hasTheory", hasTheory},
            {"generators", Json::array()},
            {"size", sizeText(blueprint.shape, blueprint.size)},
            {"loops", blueprint.loops},
            {"terrain", blueprint.terrain}};
  using Condition = Experiment::Condition;
  json["trends"] = {
      {"sizes", trendJson(results, selection, &Condition::size, experiment.sizes.size())},
      {"loops", trendJson(results, selection, &Condition::loops, experiment.loops.size())},
      {"terrain", trendJson(results, selection, &Condition::terrain, experiment.terrains.size())}};
  const std::vector<Measure> measures = measuresFor(blueprint.shape, hasTheory);
  for (const Measure& measure : measures) {
    Json about{{"name", measure.name}, {"isShare", measure.whole != nullptr}};
    if (measure.theory) about["theory"] = *measure.theory;
    json["statistics"].push_back(std::move(about));
  }
  for (std::size_t generator = 0; generator < experiment.generators.size(); ++generator) {
    const std::size_t group = experiment.groupOf(selection.condition, generator);
    const Entries entries = results.group(group);
    if (entries.empty()) continue;
    Json about{{"id", spelling(experiment.generators[generator])},
               {"mazes", entries.size()},
               {"growth", growthJson(results, selection.condition, generator)},
               {"hasOnePath", hasOnePath(entries)},
               {"heat", heatJson(results.heat(group), cellsInSquares, entries.size())},
               {"solvers", Json::array()}};
    for (const Measure& measure : measures)
      about["statistics"].push_back(distributionJson(experiment, entries, measure));
    for (std::size_t solver = 0; solver < experiment.solvers.size(); ++solver)
      about["solvers"].push_back(solverJson(entries, solver));
    json["generators"].push_back(std::move(about));
  }
  return json;
}

}  // namespace clew
