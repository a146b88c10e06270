#pragma once

#include <chrono>

namespace clew {

/// When sliced work must hand control back. Such work always makes some progress first.
class Deadline {
 public:
  static Deadline never() { return Deadline(Clock::time_point::max()); }
  static Deadline in(double milliseconds) {
    return Deadline(Clock::now() +
                    std::chrono::duration_cast<Clock::duration>(Milliseconds(milliseconds)));
  }

  /// The deadline that leaves some share of the time before this one.
  Deadline share(double part) const {
    return when_ == Clock::time_point::max() ? *this : in(millisecondsLeft() * part);
  }

  bool passed() const { return when_ != Clock::time_point::max() && Clock::now() >= when_; }
  double millisecondsLeft() const { return Milliseconds(when_ - Clock::now()).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<double, std::milli>;
  explicit Deadline(Clock::time_point when) : when_(when) {}

  Clock::time_point when_;
};

}  // namespace clew
