#pragma once

#include <cstddef>
#include <optional>

#include "step/track.hpp"

namespace clew {

/// Tracks that advance together, step for step. Each has two phases after setting up, and none
/// begins the second until all have finished the first.
class Lockstep {
 public:
  static constexpr std::size_t kFirst = 1;
  static constexpr std::size_t kSecond = 2;

  Lockstep() = default;
  Lockstep(const Lockstep&) = delete;
  Lockstep& operator=(const Lockstep&) = delete;
  virtual ~Lockstep() = default;

  /// Works towards a moment of the whole, and returns true once there. A step of the first phase
  /// counts on into the second.
  bool seek(Moment target, const Deadline& deadline, Step stepsToLog);

  /// The step that the leading track has reached. After a seek, all are there.
  Step step() const;
  std::optional<Step> firstLength() const { return longest(kFirst); }
  std::optional<Step> length() const;
  /// If not, the whole ends with the first phase.
  virtual bool hasSecond() const { return true; }
  bool atEnd() const { return length() == step(); }
  /// How much of a seek is done, from 0 to 1, if its length is known.
  std::optional<double> progressTowards(Moment target) const;
  /// The moment of the whole at which one track comes to a moment of its own.
  Moment whenTrackReaches(std::size_t index, Moment own) const;

 private:
  /// Whether shorter tracks go more slowly through the first phase, so that all end it together.
  virtual bool isPaced() const { return false; }

  virtual std::size_t trackCount() const = 0;
  virtual const Track& trackAt(std::size_t index) const = 0;
  virtual bool seekTrack(std::size_t index, Moment moment, const Deadline& deadline,
                         Step stepsToLog) = 0;

  std::optional<Step> longest(std::size_t phase) const;
  Moment within(Moment target) const;
  Moment paced(std::size_t index, Moment moment) const;

  std::size_t turn_ = 0;
};

}  // namespace clew
