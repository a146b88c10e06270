#pragma once

#include "algorithms/api/tally.hpp"
#include "base/random.hpp"
#include "maze/maze.hpp"
#include "step/track.hpp"

namespace clew {

/// Opens a percentage of a maze's dead ends, one wall a step. The dead ends are taken in a fixed
/// random order, so a higher percentage only adds to the loops of a lower one.
Steps openLoops(Maze& maze, int percent, Random random, Tally& tally);

}  // namespace clew
