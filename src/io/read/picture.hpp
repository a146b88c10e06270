#pragma once

#include <optional>

#include "io/read/ink.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Throws an InputError if the picture is too large, or is no maze.
ParsedMaze tracePicture(const Pixels& picture, const Corrections& corrections);
void checkPictureSize(std::uint64_t width, std::uint64_t height);

/// A maze or a grid that fits a picture, and where in the picture it lies.
template <typename Grid>
struct Fit {
  Grid grid;
  /// The corner of the first cell, and the size of each.
  Point origin;
  Point pitch;
};

/// Coloured squares, with a line between every two.
std::optional<Fit<Symbols>> fitRuledGrid(const Paper& paper);
/// Thin walls between wide cells.
std::optional<Fit<ParsedMaze>> fitLines(const Ink& ink);
/// Tiles at any scale. Unless `forced`, a pixel for each needs a border to show that it is a maze.
std::optional<Fit<Symbols>> fitBlocks(const Paper& paper, const Ink& whole, bool forced);

/// The commonest length of a run of ink, which is at least a block's.
std::size_t blockSizeOf(const Ink& ink);
/// Takes out of the ink each patch that is smaller than a block and not solid, and returns their
/// boxes.
std::vector<Box> liftLetters(Ink& ink, std::size_t block);

/// The share of a rectangle's pixels that are ink.
double shareOfInk(const Ink& ink, Box box);

}  // namespace clew
