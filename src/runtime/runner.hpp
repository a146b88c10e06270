#pragma once

#include <memory>
#include <span>

#include "base/json.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// Runs one scene after another with nobody watching. It keeps the last maze, so a scene that only
/// moves the ends or changes the solver is not carved again.
class Runner {
 public:
  /// Runs a scene's first pane to the end of a phase. Throws an InputError if the scene is bad.
  const Pane& run(const Json& scene, Phase until);
  const Pane& run(const PanePlan& plan, Phase until);
  /// Solves the last scene again between other places, which must lie in its maze.
  const Pane& solveBetween(Place start, Place goal);
  /// The cells of the last run, if any.
  std::span<const U32> cells() const {
    return pane_ ? pane_->maze().words() : std::span<const U32>();
  }

  Track::OnProgress onProgress;

 private:
  std::unique_ptr<Pane> pane_;
};

}  // namespace clew
