// Marks a trace that another program wrote. docs/command.md lists the fields.
#pragma once

#include "base/json.hpp"
#include "io/read/visits.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// The pane is of the maze, with the solver whose visits the trace's are compared with.
Json verdictOn(const WrittenVisits& written, Pane& pane);

}  // namespace clew
