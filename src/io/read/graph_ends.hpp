#pragma once

#include <optional>

#include "space/graph.hpp"

namespace clew {

/// Gives a graph its start and goal: those that its file names, or else two that a long way joins.
void chooseEndsOf(Graph& graph, std::optional<Cell> start, std::optional<Cell> goal);

}  // namespace clew
