#pragma once

#include <array>
#include <memory>
#include <optional>

#include "runtime/pane.hpp"

namespace clew {

/// Finds the first step at which two solvers work on different cells, by running both again.
class Parting {
 public:
  Parting(const Pane& one, const Pane& other) : panes_{one.twin(0), other.twin(0)} {}

  /// True once the answer is known.
  bool searchSome(const Deadline& deadline);
  /// Counted within the solving. Nothing if they go the same way to the end.
  std::optional<Step> step() const { return parted_ ? std::optional(step_) : std::nullopt; }

 private:
  std::array<std::unique_ptr<Pane>, 2> panes_;
  Step step_ = 1;
  bool parted_ = false;
};

}  // namespace clew
