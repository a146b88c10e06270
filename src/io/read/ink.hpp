// The first step in reading a picture: which of its pixels are wall.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "space/geometry.hpp"

namespace clew {

inline constexpr std::uint64_t kMostPixels = 64'000'000;

/// Four bytes a pixel: red, green, blue and opacity.
struct Pixels {
  Size size;
  std::span<const std::uint8_t> rgba;
};

/// The part of a picture that has the maze in it, in black and white.
struct Ink {
  /// A small patch of one colour, which may mark the start or the goal.
  struct Spot {
    std::string colour;
    bool marksStart;
    Box box;
  };

  /// Along `x`, or turned so that `along` runs down it.
  bool at(std::size_t along, std::size_t across, bool turned = false) const {
    return pixels[turned ? along * width + across : across * width + along] != 0;
  }
  std::size_t length(bool turned) const { return turned ? height : width; }

  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<std::uint8_t> pixels;
  /// "dark" or "light".
  std::string shade;
  std::vector<Spot> spots;
  /// Much of the picture is halfway between ink and paper.
  bool isBlurred = false;
};

/// The ways to take a picture, likeliest first, each to be tried until one makes a maze.
enum class InkKind : std::uint8_t { Black, AnyDark, Light };
std::vector<InkKind> likelyInks(const Pixels& picture);

/// It is empty if there is no ink. A thin line is often blurred, so `forLines` takes a pixel of a
/// middling shade for ink, which would make blocks swell.
Ink inkOf(const Pixels& picture, InkKind kind, bool forLines);

}  // namespace clew
