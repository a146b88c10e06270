#pragma once

#include <optional>

#include "features/lesson/turn.hpp"
#include "runtime/timeline.hpp"

namespace clew::lesson {

/// A second run of a scene, off screen, from which one pane's answers are read. Its coroutines rest
/// after each slice of work.
class Rehearsal {
 public:
  /// Throws an InputError if the pane's run depends on a user's code.
  Rehearsal(const Scene& scene, std::size_t pane);

  bool isOf(const Scene& scene, std::size_t pane) const {
    return pane == index_ && scene == timeline_.scene();
  }
  const Scene& scene() const { return timeline_.scene(); }
  const Timeline& timeline() const { return timeline_; }
  const Pane& pane() const { return timeline_.pane(index_); }

  Steps goTo(Step step);
  /// Finds the first turn that begins at a step or later, and stops just before it. If there is
  /// none, turn() is empty.
  Steps findTurn(Step from);
  const std::optional<Turn>& turn() const { return turn_; }
  /// The turn's, until the rehearsal moves.
  const Rule& rule() const { return rule_; }
  /// The first few cells that the rule allows.
  std::vector<Cell> allowedCells(std::size_t most) const;

 private:
  std::optional<Turn> turnJustTaken() const;
  Cell head() const;

  Timeline timeline_;
  std::size_t index_;
  std::optional<Turn> turn_;
  Rule rule_;
};

/// For work that is known to be short, or that is done in a Worker.
inline void finish(const Steps& steps) {
  while (!steps.done()) steps.resume();
}

}  // namespace clew::lesson
