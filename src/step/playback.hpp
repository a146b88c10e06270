#pragma once

#include <limits>
#include <optional>

#include "step/lockstep.hpp"

namespace clew {

/// Moves some runs as a viewer asks: playing at a speed, or going to a step.
class Playback {
 public:
  static constexpr double kFlatOut = std::numeric_limits<double>::infinity();

  Playback() = default;
  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;
  virtual ~Playback() = default;

  virtual const Lockstep& runs() const = 0;

  bool isPlaying() const { return playing_; }
  /// Plays on, or from the start if it is at the end.
  void play();
  void pause() {
    playing_ = false;
    stretch_.reset();
  }
  /// Plays from one step to another in a few seconds, and pauses there.
  void playBetween(Step from, Step until);

  /// In steps a second. Until one is set, it suits the runs.
  double speed() const;
  void setSpeed(double stepsPerSecond) {
    speed_ = stepsPerSecond;
    if (stretch_) stretch_->speed = stepsPerSecond;
  }

  /// With one, it rests a moment at the end and then plays on from there.
  void loopFrom(std::optional<Moment> start) { loop_ = start; }
  bool isLooping() const { return loop_.has_value(); }
  /// Where the runs begin to be worth watching.
  virtual Moment origin() const { return {Lockstep::kFirst, 0}; }
  /// The step that the origin is, or 0 if the runs are before it.
  Step firstStep() const;

  void seek(Moment target);
  /// As seek(), but quicker, since nothing is logged for stepping back.
  void hurryTo(Moment target);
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
  /// True when all runs are at one step, so that they can be shown.
  bool isSettled() const { return settled_; }
  std::optional<double> progress() const { return runs().progressTowards(target_); }

  /// Works on a seek, or plays what `seconds` are worth, until the deadline.
  void advance(double seconds, const Deadline& deadline);

 protected:
  /// Call it when the runs have changed.
  void beginAt(Moment target);

 private:
  virtual Lockstep& runsToMove() = 0;
  virtual double usualSpeed() const = 0;

  Moment destination() const { return queued_.value_or(target_); }
  Step position() const;
  void playFor(double seconds, const Deadline& deadline);

  struct Stretch {
    Step until;
    double speed;
  };

  std::optional<Stretch> stretch_;
  Moment target_{Lockstep::kFirst, 0};
  std::optional<Moment> queued_;
  bool settled_ = false;
  bool seeking_ = true;
  bool playing_ = false;
  std::optional<double> speed_;
  /// The steps that playback is due, including part of one.
  double owed_ = 0;
  std::optional<Moment> loop_;
  double rested_ = 0;
  bool hurries_ = false;
  double stepsPerMillisecond_ = 0;
};

}  // namespace clew
