#pragma once

#include "space/graph.hpp"

namespace clew {

/// The road map of Russell and Norvig's "Artificial Intelligence: A Modern Approach", with their
/// lengths and their estimates to Bucharest. Links name it, so it must never change.
Graph mapOfRomania();

}  // namespace clew
