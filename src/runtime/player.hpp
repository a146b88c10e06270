#pragma once

#include <utility>

#include "runtime/timeline.hpp"
#include "step/playback.hpp"

namespace clew {

/// The playback of a scene.
class Player final : public Playback {
 public:
  explicit Player(Scene scene) : timeline_(std::move(scene)) {}

  const Timeline& timeline() const { return timeline_; }
  const Lockstep& runs() const override { return timeline_; }
  void change(Scene scene, Moment target);
  Moment origin() const override { return {timeline_.scene().isDrawn() ? Solving : Carving, 0}; }
  /// Whether several panes are playing the carving of one maze, which is then shown once.
  bool carvesInCommon() const;
  /// For looking within a step. Only the player moves a pane to another.
  Pane& pane(std::size_t index) { return timeline_.pane(index); }
  /// Runs a pane to the present step again, so that its journal has that step.
  void replay(std::size_t index);

  void measureSome(const Deadline& deadline) { timeline_.measureSome(deadline); }
  void bookmarkSome(const Deadline& deadline) { timeline_.bookmarkSome(deadline); }

 private:
  Lockstep& runsToMove() override { return timeline_; }
  double usualSpeed() const override;

  Timeline timeline_;
};

}  // namespace clew
