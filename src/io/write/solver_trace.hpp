// A solver's run as a trace, which Clew reads back.
#pragma once

#include <ostream>
#include <vector>

#include "runtime/pane.hpp"

namespace clew {

/// Solves a pane from the start, and gives the cell that each step works on. Throws an InputError
/// if they are too many for a trace.
std::vector<Cell> visitsOfSolver(Pane& pane);

/// The pane has been solved.
void writeVisits(std::ostream& out, const Pane& pane, std::span<const Cell> visited);

}  // namespace clew
