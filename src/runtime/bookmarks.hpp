#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "runtime/pane.hpp"

namespace clew {

/// Spare runs of one pane, parked along its track. A coroutine cannot be copied, so each is run
/// there from the seed, in idle time. A far seek then takes one over, and replays only the rest.
class Bookmarks {
 public:
  /// At most `most` of them, with about so many milliseconds of work from each to the next.
  Bookmarks(std::size_t most, double gapMilliseconds) : most_(most), gap_(gapMilliseconds) {}

  bool hasWork() const;
  void workSome(const Pane& pane, const Deadline& deadline);

  /// Replaces `pane` by the last spare before a moment, if that saves enough work.
  void shortenSeek(std::unique_ptr<Pane>& pane, Moment target);
  /// The steps between the bookmarks on either side of a step, or kEnd without any.
  Step gapAround(Step step) const;

 private:
  struct Bookmark {
    Moment moment;
    Step step;
    /// Null from when it is taken until another has been run there.
    std::unique_ptr<Pane> spare;
  };

  void goFurther(const Deadline& deadline);

  std::size_t most_;
  double gap_;
  std::vector<Bookmark> marks_;
  /// The run on its way, and the time that it has spent beyond the last bookmark.
  std::unique_ptr<Pane> runner_;
  double spent_ = 0;
};

}  // namespace clew
