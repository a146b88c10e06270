// Checks a heuristic on every cell of the maze that is on screen.

#include <algorithm>

#include "algorithms/trace/estimate_faults.hpp"
#include "algorithms/trace/job.hpp"
#include "algorithms/trace/recordings.hpp"
#include "features/own/check.hpp"
#include "maze/least_costs.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

class HeuristicCheck final : public Check {
 public:
  explicit HeuristicCheck(PanePlan plan) : plan_(std::move(plan)) {}

  Json report() const override { return report_; }

 private:
  Steps run() override {
    co_await tracesFor(plan_);
    Pane pane(plan_);
    pane.runTo({Solving, 0});
    const std::shared_ptr<const Trace> trace =
        recordingOf(*plan_.solver.code, Job::keyOf(*pane.run()));
    if (trace->failure || trace->estimates.size() < pane.solvedSpace().cellCount()) {
      const Failure failure = trace->failure.value_or(Failure{"The heuristic gave no estimates."});
      report_["failure"] = {{"message", failure.message}, {"line", failure.line}};
    } else {
      judge(pane, trace->estimates);
    }
  }

  void judge(const Pane& pane, std::span<const double> estimates) {
    const Maze& maze = pane.maze();
    const std::vector<EstimateFault> faults =
        faultsOfEstimates(maze, pane.costs(), pane.goals(), estimates);
    const std::vector<std::uint64_t> truths = leastCostsTo(maze, pane.costs(), pane.goals());
    U32 cells = 0;
    Cell nearest = kNoCell;
    for (Cell cell = 0; cell < faults.size(); ++cell) {
      cells += maze.isOpen(cell) ? 1U : 0U;
      if (faults[cell] == EstimateFault::Overestimate &&
          (nearest == kNoCell || truths[cell] < truths[nearest]))
        nearest = cell;
    }
    report_["cells"] = cells;
    report_["overestimates"] = std::ranges::count(faults, EstimateFault::Overestimate);
    report_["inconsistent"] = std::ranges::count(faults, EstimateFault::Inconsistent);
    if (nearest == kNoCell) return;
    report_["example"] = {
        {"place", placeName(maze.space(), nearest)},
        {"estimate", estimates[nearest]},
        {"truth", static_cast<double>(truths[nearest]) / pane.costs().straight()}};
  }

  PanePlan plan_;
  Json report_{{"task", "heuristic"}};
};

}  // namespace

std::unique_ptr<Check> checkHeuristic(const PanePlan& plan) {
  return std::make_unique<HeuristicCheck>(plan);
}

}  // namespace clew
