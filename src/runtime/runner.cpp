#include "runtime/runner.hpp"

#include "base/input_error.hpp"
#include "scene/scene_json.hpp"

namespace clew {

const Pane& Runner::run(const Json& scene, Phase until) {
  return run(PanePlan::of(sceneFromJson(scene), 0), until);
}

const Pane& Runner::solveBetween(Place start, Place goal) {
  if (!pane_ || !pane_->solvedSpace().holds(start) || !pane_->solvedSpace().holds(goal)) {
    throw InputError("start", "The start and the goal must lie in the maze.");
  }
  PanePlan plan = pane_->plan();
  plan.ends = {EndsRule::ByHand, start, goal};
  return run(plan, Solving);
}

const Pane& Runner::run(const PanePlan& plan, Phase until) {
  requireNoCode(plan.generator);
  requireNoCode(plan.solver);
  if (!pane_ || !pane_->adopt(plan)) {
    pane_.reset();  // Two large mazes need never exist at once.
    pane_ = std::make_unique<Pane>(plan);
  }
  pane_->runTo({until, kEnd}, onProgress);
  return *pane_;
}

}  // namespace clew
