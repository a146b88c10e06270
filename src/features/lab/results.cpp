#include "features/lab/results.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "runtime/report.hpp"
#include "scene/pick_json.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

/// The 97.5th percentile of Student's t: exact for few degrees of freedom, and within 0.5% after.
double studentT(std::size_t freedom) {
  constexpr std::array kFew{12.706, 4.303, 3.182, 2.776};
  const auto n = static_cast<double>(freedom);
  return freedom <= kFew.size() ? kFew[freedom - 1] : 1.96 + 2.372 / n + 3.2 / (n * n);
}

std::string costInCsv(double cost) { return textOf(numberJson(std::round(cost * 1e6) / 1e6)); }

}  // namespace

Results::Results(Experiment experiment)
    : experiment_(std::move(experiment)),
      trials_(experiment_.mazeCount()),
      heat_(experiment_.groupCount()) {}

void Results::add(std::size_t maze, Trial trial) {
  if (trials_.at(maze)) return;
  std::vector<U32>& heat = heat_[maze % experiment_.groupCount()];
  for (const auto& [square, cells] : std::exchange(trial.heat, {})) {
    if (square >= heat.size()) heat.resize(square + 1);
    heat[square] += cells;
  }
  trials_[maze] = std::move(trial);
  ++done_;
}

std::vector<Results::Entry> Results::group(std::size_t index) const {
  std::vector<Entry> entries;
  for (std::size_t maze = index; maze < trials_.size(); maze += experiment_.groupCount()) {
    if (const std::optional<Trial>& trial = trials_[maze]) entries.push_back({maze, &*trial});
  }
  return entries;
}

std::string Results::csv() const {
  std::string csv = "shape,size,generator,seed,cells";
  for (const Statistic& statistic : kStatistics) csv.append(",").append(statistic.id);
  csv +=
      ",least_cost,solver,outcome,visited,cost,horizontal,carve_steps,steps,peak_frontier,loops_"
      "percent,terrain\r\n";
  std::vector<std::string> solvers;
  solvers.reserve(experiment_.solvers.size());
  for (const Pick& solver : experiment_.solvers) solvers.push_back(spelling(solver));

  for (std::size_t index = 0; index < experiment_.groupCount(); ++index) {
    const Scene scene = experiment_.sceneOf(index);
    const Json fields = sceneToJson(scene);
    const std::string stem = std::string(infoOf(experiment_.shape).id) + "," +
                             textOf(fields["size"]) + "," +
                             spelling(scene.panes.front().generator) + ",";
    const std::string condition = "," + std::to_string(scene.blueprint.loops) +
                                  (scene.blueprint.terrain ? ",1\r\n" : ",0\r\n");
    for (const auto& [maze, trial] : group(index)) {
      std::string row = stem + std::to_string(1 + maze / experiment_.groupCount()) + "," +
                        std::to_string(trial->statistics.cells);
      for (const Statistic& statistic : kStatistics)
        row += "," + std::to_string(trial->statistics.*statistic.member);
      row += "," + costInCsv(trial->leastCost) + ",";
      const std::string carving =
          "," +
          (infoOf(experiment_.shape).has(Capability::Compass) ? std::to_string(trial->horizontal)
                                                              : "") +
          "," + std::to_string(trial->carveSteps) + ",";
      if (solvers.empty())
        csv.append(row).append(",,,").append(carving).append(",").append(condition);
      for (std::size_t i = 0; i < solvers.size(); ++i) {
        const auto& [outcome, visited, cost, steps, peakFrontier] = trial->attempts[i];
        csv.append(row).append(solvers[i]).append(",").append(nameOf(outcome)).append(",");
        csv += std::to_string(visited) + "," + (outcome == Outcome::Solved ? costInCsv(cost) : "");
        csv.append(carving)
            .append(std::to_string(steps))
            .append(",")
            .append(std::to_string(peakFrontier))
            .append(condition);
      }
    }
  }
  return csv;
}

Estimate estimate(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  if (values.size() < 2) return {mean, std::nullopt};
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {mean, studentT(values.size() - 1) * std::sqrt(squares / (count - 1) / count)};
}

}  // namespace clew
