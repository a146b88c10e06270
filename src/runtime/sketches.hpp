// Between sketches and scenes.
#pragma once

#include "maze/drawing.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// The maze of a pane that is carved.
Sketch sketchOf(const Pane& pane);

/// A scene that shows a sketch as it is, and solves it with the default solver.
Scene sceneOf(Sketch sketch);

}  // namespace clew
