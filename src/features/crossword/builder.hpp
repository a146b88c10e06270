#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "step/steps.hpp"

namespace clew::crossword {

class BuilderRun;

/// One way to build a crossword, in two phases.
struct Builder {
  std::string_view id;
  std::string_view name;
  std::string_view summary;
  /// Each step names one of these lines by its index.
  std::vector<std::string_view> pseudocode;
  Steps (*place)(BuilderRun&);
  Steps (*improve)(BuilderRun&);
  /// The version that a link needs for it.
  int since = 1;
};

namespace greedy {
Builder entry();
}
namespace backtracking {
Builder entry();
}
namespace beam {
Builder entry();
}

std::span<const Builder> builders();

}  // namespace clew::crossword
