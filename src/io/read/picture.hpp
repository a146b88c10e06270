#pragma once

#include <optional>

#include "io/read/ink.hpp"
#include "io/read/parsed_maze.hpp"

namespace clew {

/// Throws an InputError if the picture is too large, or is no maze.
ParsedMaze tracePicture(const Pixels& picture, const Corrections& corrections);
void checkPictureSize(std::uint64_t width, std::uint64_t height);

/// A maze that fits some ink, and where its tiles lie in that.
struct Fit {
  ParsedMaze parsed;
  /// The corner of the first cell, and the size of each.
  Point origin;
  Point pitch;
};

/// Thin walls between wide cells.
std::optional<Fit> fitLines(const Ink& ink);
/// Tiles at any scale. Unless `forced`, a pixel for each needs a border to show that it is a maze.
std::optional<Fit> fitBlocks(const Ink& ink, bool forced);

/// The share of a rectangle's pixels that are ink.
double shareOfInk(const Ink& ink, Box box);

}  // namespace clew
