#include "features/inspect/parting.hpp"

namespace clew {

bool Parting::searchSome(const Deadline& deadline) {
  for (;; ++step_) {
    for (const auto& pane : panes_) {
      if (!pane->track().seek({Solving, step_}, deadline, 0)) return false;
    }
    parted_ = panes_[0]->tally()[Tally::Head] != panes_[1]->tally()[Tally::Head];
    if (parted_ ||
        (panes_[0]->track().hasFinished(Solving) && panes_[1]->track().hasFinished(Solving)))
      return true;
    if (step_ % 256 == 0 && deadline.passed()) {
      ++step_;
      return false;
    }
  }
}

}  // namespace clew
