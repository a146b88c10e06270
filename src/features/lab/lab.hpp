#pragma once

#include <optional>

#include "base/commands.hpp"
#include "features/lab/results.hpp"

namespace clew {

/// The Lab tab's commands. The page has one of these to gather results, and each Worker one to run
/// trials.
class Lab {
 public:
  void addCommands(CommandGroup& group);

 private:
  Results& results();

  std::optional<Results> results_;
};

}  // namespace clew
