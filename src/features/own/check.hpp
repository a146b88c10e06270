// Check my algorithm: tries a user's code on many mazes.
#pragma once

#include <memory>
#include <optional>

#include "base/json.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// A check is a coroutine that pauses whenever it needs the page to run the code.
class Check {
 public:
  Check() = default;
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;
  virtual ~Check() = default;

  /// Goes on until it needs a trace, and gives the pane that waits for it. Null once it is done.
  const Pane* goOn();
  /// From 0 to 1.
  double progress() const { return progress_; }
  /// web/js/shell/code/types.js describes it.
  virtual Json report() const = 0;

 protected:
  /// Await it before running a pane of this plan.
  Steps tracesFor(PanePlan plan);
  void setProgress(double share) { progress_ = share; }
  /// A copy, so that a check's many traces do not push out those that Watch is showing.
  static SharedCode copyOf(const Code& code);

 private:
  virtual Steps run() = 0;

  Steps steps_;
  std::unique_ptr<Pane> waiting_;
  double progress_ = 0;
};

std::unique_ptr<Check> checkSolver(const Code& code);
std::unique_ptr<Check> checkGenerator(const Code& code, Shape shape);
/// On the plan's own maze.
std::unique_ptr<Check> checkHeuristic(const PanePlan& plan);

}  // namespace clew
