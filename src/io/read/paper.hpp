// A picture's colours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/read/colour.hpp"
#include "space/geometry.hpp"

namespace clew {

inline constexpr std::uint64_t kMostPixels = 64'000'000;

/// Four bytes a pixel: red, green, blue and opacity.
struct Pixels {
  Size size;
  std::span<const std::uint8_t> rgba;
};

/// A picture as it looks on white paper, or on black if all that is drawn on it is pale.
class Paper {
 public:
  /// All that is of one vivid colour, which may mark the start or the goal.
  struct Spot {
    std::string name;
    std::uint32_t colour;
    bool marksStart;
    Box box;
  };

  explicit Paper(const Pixels& picture);

  Size size() const { return size_; }
  std::size_t count() const { return rgba_.size() / 4; }
  Rgb at(std::size_t index) const {
    const std::uint8_t* bytes = &rgba_[4 * index];
    const auto over = [&](int value) { return paper_ + (value - paper_) * bytes[3] / 255; };
    return bytes[3] == 255 ? Rgb{bytes[0], bytes[1], bytes[2]}
                           : Rgb{over(bytes[0]), over(bytes[1]), over(bytes[2])};
  }
  /// Past its edge, this is the nearest pixel.
  Rgb at(Point point) const;
  /// The colour of a cell away from its middle, where a letter or a marker may be.
  Rgb groundOf(Box cell) const;
  std::vector<Spot> spots() const;

 private:
  Size size_;
  std::span<const std::uint8_t> rgba_;
  int paper_ = 255;
};

}  // namespace clew
