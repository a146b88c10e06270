#include "features/own/own_code.hpp"

#include <stdexcept>

#include "algorithms/trace/recordings.hpp"
#include "base/input_error.hpp"
#include "io/read/visits.hpp"
#include "runtime/report.hpp"
#include "runtime/sketches.hpp"
#include "scene/scene_json.hpp"

namespace clew {
namespace {

/// The run is a solver's that has not begun.
Trace traceInFile(const Run& run) {
  Trace trace;
  try {
    const Visits visits =
        laidOn(visitsIn(run.pick().code->source), run.maze(), run.start(), run.goals());
    for (const Cell cell : visits.visited) trace.events.push_back({Trace::Expand, cell, 0});
    trace.path = visits.path.value_or(trace.path);
    trace.lacksPath = !visits.path;
    // As in Clew's own searches, coming to the goal is the last step, and expands nothing.
    if (!trace.events.empty() && run.isGoal(trace.events.back().first)) {
      trace.reached = trace.events.back().first;
      trace.events.pop_back();
    }
  } catch (const InputError& error) {
    trace.failure = {error.what()};
  }
  return trace;
}

}  // namespace

void OwnCode::addCommands(CommandGroup& group) {
  jobs_.addCommands(group);
  group.addQuery("job", {"pane"}, [this](std::size_t pane) { return jobFor(pane); });
  group.addQuery("failure", {"pane"}, [this](std::size_t index) {
    Pane pane(planOf(index));
    pane.runTo({pane.plan().solver.code ? Solving : Carving, kEnd});
    return Named<"Code.Failure | null">{failureJson(pane)};
  });
  // For all that has no sandbox: the pane's maze as a drawing.
  group.addQuery("drawn", {"pane"}, [this](std::size_t index) {
    PanePlan plan = planOf(index);
    plan.solver = Pick::withDefaults(noSolver());
    if (paneAwaitingTrace(plan))
      throw InputError("", "This maze is made by code that has not been run yet.");
    Pane pane(plan);
    pane.runTo({Carving, kEnd});
    Scene scene = sceneOf(sketchOf(pane));
    scene.blueprint.diagonals = pane.plan().blueprint.diagonals;
    scene.appearance = timeline_().scene().appearance;
    return Named<"Scene">{sceneToJson(scene)};
  });

  group.addQuery("beginCheck", {"pane", "role"}, [this](std::size_t pane, const std::string& role) {
    const PanePlan plan = planOf(pane);
    const Pick& pick = role == "gen" ? plan.generator : plan.solver;
    if (!pick.code) throw std::logic_error("This pane has no code to check.");
    const Task task = taskOf(pick);
    if (task == Task::Solve) check_ = checkSolver(*pick.code);
    if (task == Task::Generate) check_ = checkGenerator(*pick.code, plan.blueprint.shape);
    if (task == Task::Estimate) check_ = checkHeuristic(plan);
  });
  group.addQuery("checkJob", [this] { return continueCheck(); });
  group.addQuery("checkReport", [this] {
    if (!check_) throw std::logic_error("No check has been begun.");
    return Named<"Code.Report">{check_->report()};
  });
}

PanePlan OwnCode::planOf(std::size_t pane) const {
  return PanePlan::of(timeline_().scene(), std::min(pane, timeline_().paneCount() - 1));
}

/// A trace from a file needs no sandbox, and is recorded on the way.
Jobs::Given OwnCode::jobFor(std::size_t pane) {
  const std::unique_ptr<Pane> waiting = paneAwaitingTrace(planOf(pane));
  if (!waiting) return std::nullopt;
  const Run& run = *waiting->run();
  if (run.pick().code->language != Code::Trace) return jobs_.give(run);
  record(*run.pick().code, Job::keyOf(run), traceInFile(run));
  return std::nullopt;
}

Jobs::Given OwnCode::continueCheck() {
  if (!check_) throw std::logic_error("No check has been begun.");
  const Pane* waiting = check_->goOn();
  if (waiting == nullptr) return std::nullopt;
  Jobs::Given job = jobs_.give(*waiting->run());
  if (job) job->fields["progress"] = check_->progress();
  return job;
}

}  // namespace clew
