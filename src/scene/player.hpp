#pragma once

#include <limits>
#include <optional>

#include "clew/scene/timeline.hpp"

namespace clew {

/// Moves a timeline as a viewer asks: playing at a speed, or going to a step.
class Player {
 public:
  static constexpr double kFlatOut = std::numeric_limits<double>::infinity();

  explicit Player(Scene scene) : timeline_(std::move(scene)) {}

  const Timeline& timeline() const { return timeline_; }
  void change(Scene scene, Moment target);
  /// For looking within a step. Only the player moves a pane to another.
  Pane& pane(std::size_t index) { return timeline_.pane(index); }
  /// Runs a pane to the present step again, so that its journal has that step.
  void replay(std::size_t index);

  bool isPlaying() const { return playing_; }
  /// Plays on, or from the start if it is at the end.
  void play();
  void pause() { playing_ = false; }

  /// In steps a second. Until one is set, it suits the size of the maze.
  double speed() const;
  void setSpeed(double stepsPerSecond) { speed_ = stepsPerSecond; }

  void seek(Moment target);
  /// As seek(), for a stream of requests: each is reached, and can be shown, before the latest one
  /// is begun.
  void scrub(Step step);
  void stepBy(Step steps);
  /// To the start of the next phase, or of this one or the one before.
  void skipForward();
  void skipBack();
  /// Stops a long seek about where it has got to.
  void cancelSeek();

  /// Where the viewer is or asked to be, in a form that carries over to a similar scene.
  Moment place() const;
  bool isSeeking() const { return seeking_ || queued_; }
  /// True when all panes are at one step, so that they can be shown.
  bool isSettled() const { return settled_; }
  std::optional<double> progress() const { return timeline_.progressTowards(target_); }

  /// Works on a seek, or plays what `seconds` are worth, until the deadline.
  void advance(double seconds, const Deadline& deadline);
  void measureSome(const Deadline& deadline) { timeline_.measureSome(deadline); }
  void bookmarkSome(const Deadline& deadline) { timeline_.bookmarkSome(deadline); }

 private:
  Moment destination() const { return queued_.value_or(target_); }
  Step position() const;
  void playFor(double seconds, const Deadline& deadline);

  Timeline timeline_;
  Moment target_{Carving, 0};
  std::optional<Moment> queued_;
  bool settled_ = false;
  bool seeking_ = true;
  bool playing_ = false;
  std::optional<double> speed_;
  /// The steps that playback is due, including part of one.
  double owed_ = 0;
  double stepsPerMillisecond_ = 0;
};

}  // namespace clew
