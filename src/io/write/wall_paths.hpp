#pragma once

#include <vector>

#include "io/write/artwork.hpp"

namespace clew {

/// A sketch's walls as few, long paths. No straight wall or arc is cut where others meet it.
std::vector<Artwork::Path> wallPathsOf(const Sketch& sketch, Point hub);

/// Adds a vertex to a path, in place of the last if it only carries that on.
void extend(Artwork::Path& path, Artwork::Vertex vertex, Point hub);

}  // namespace clew
