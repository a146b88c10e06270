// What the pen does to a graph, which has edges to close where a maze has walls to build.
#pragma once

#include "maze/edits.hpp"

namespace clew {

/// Closes or opens the edges that a stroke crosses, or for a click the nearest one.
Edits editsToEdges(const Maze& maze, Segment stroke, bool closes);

}  // namespace clew
