// The first step in reading a picture: which of its pixels are wall.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "io/read/paper.hpp"

namespace clew {

/// The part of a picture that has the maze in it, in black and white.
struct Ink {
  /// Along `x`, or turned so that `along` runs down it.
  bool at(std::size_t along, std::size_t across, bool turned = false) const {
    return pixels[turned ? along * width + across : across * width + along] != 0;
  }
  std::size_t length(bool turned) const { return turned ? height : width; }

  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> pixels;
  /// "dark", or "light" for anything on a dark ground.
  std::string shade;
  /// Where it is in the picture.
  Point corner;
  /// Much of the picture is halfway between ink and paper.
  bool isBlurred = false;
};

/// The ways to take a picture, likeliest first, each to be tried until one makes a maze.
enum class InkKind : std::uint8_t { Black, AnyDark, Light, DeepColour };
std::vector<InkKind> likelyInks(const Paper& paper);

/// It is empty if there is no ink. A thin line is often blurred, so `forLines` takes a pixel of a
/// middling shade for ink, which would make blocks swell.
Ink inkOf(const Paper& paper, InkKind kind, bool forLines);

}  // namespace clew
