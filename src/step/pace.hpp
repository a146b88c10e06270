#pragma once

#include <coroutine>
#include <utility>

#include "step/journal.hpp"
#include "step/steps.hpp"

namespace clew {

/// The budgets that the running coroutine counts down. Like the journal's writing end they sit at a
/// fixed address, so a step point costs a decrement and a branch.
class Pace {
  static constinit inline thread_local Step steps_ = 0;
  static constinit inline thread_local Step effort_ = 0;

 public:
  // What an algorithm awaits. These suspend only when a budget has run out, and hold no state,
  // which the compiler would have to write to the coroutine's frame at every step.
  // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
  struct [[nodiscard("co_await it")]] StepPause : std::suspend_always {
    static bool await_ready() noexcept { return steps_ > 0; }
  };
  struct [[nodiscard("co_await it")]] EffortPause : std::suspend_always {
    static bool await_ready() noexcept { return effort_ > 0; }
  };
  // NOLINTEND(readability-identifier-naming)

  /// Ends a step.
  static StepPause step() {
    --steps_;
    return {};
  }
  static bool isOutOfSteps() { return steps_ <= 0; }
  /// Whether the run will go through so many steps, 1 or more, without stopping or logging. Nobody
  /// can then tell in what order their work is done.
  static bool willPass(Step steps) { return steps_ > steps; }
  /// Counts steps that it will pass.
  static void pass(Step steps) { steps_ -= steps; }

  /// Accounts for work inside a step, in cells touched, so that a long step can be interrupted.
  static EffortPause effort(Step cells) {
    effort_ -= cells;
    return {};
  }
  /// Follows one slice of a long job.
  static std::suspend_always rest() { return {}; }

  /// Lets a coroutine that is not awaited run until it pauses or ends. True if that ended a step,
  /// which the caller has then to count.
  static bool runStepOf(const Steps& inner) {
    const Step budget = std::exchange(steps_, 1);
    inner.resume();
    return std::exchange(steps_, budget) == 0;
  }

 private:
  friend class Track;
};

}  // namespace clew
