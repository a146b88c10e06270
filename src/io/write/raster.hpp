#pragma once

#include <cstdint>
#include <optional>
#include <ostream>

#include "io/write/artwork.hpp"

namespace clew {

/// Paints artwork so many pixels wide, with a whole number of them to a cell so that all its walls
/// are alike. Throws an InputError if that is too few for the maze, or too many in all.
void writePng(std::ostream& out, const Artwork& artwork, std::uint32_t width);

/// Throws what writePng() would for any maze on a grid, at that width or the usual one.
void requirePngSize(const Space& space, std::optional<std::uint32_t> width);

/// Whether tiles are wide enough to have lines between them.
bool hasRoomForGrid(const Space& space, std::optional<std::uint32_t> width);

/// A width that suits some artwork.
std::uint32_t usualWidth(const Artwork& artwork);

}  // namespace clew
