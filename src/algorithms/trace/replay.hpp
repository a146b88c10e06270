#pragma once

#include <memory>

#include "algorithms/api/run.hpp"
#include "algorithms/trace/trace.hpp"

namespace clew {

/// Does on the run's maze what the code did. A heuristic's trace guides the run's own solver.
Steps replayOf(Run& run, std::shared_ptr<const Trace> trace);

}  // namespace clew
