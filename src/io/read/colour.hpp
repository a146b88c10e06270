// Colours as symbols.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

namespace clew {

struct Rgb {
  /// How far apart the channels must be for it to be a colour and not a grey.
  static constexpr int kColoured = 64;

  static Rgb of(std::uint32_t packed) {
    const auto channel = [packed](unsigned shift) {
      return static_cast<int>(packed >> shift & 255U);
    };
    return {channel(16), channel(8), channel(0)};
  }
  std::uint32_t packed() const { return static_cast<std::uint32_t>(red << 16 | green << 8 | blue); }
  int level() const { return (3 * red + 6 * green + blue) / 10; }
  int chroma() const { return std::max({red, green, blue}) - std::min({red, green, blue}); }
  /// In degrees. A grey has none.
  int hue() const;
  /// In the channel where they differ most.
  int distanceTo(Rgb other) const {
    return std::max(
        {std::abs(red - other.red), std::abs(green - other.green), std::abs(blue - other.blue)});
  }

  int red;
  int green;
  int blue;
};

/// Sorts colours into a few kinds, each with a name of its own such as "pale blue" or "grey 2".
class ColourKinds {
 public:
  struct Kind {
    Rgb colour;
    std::string name;
  };

  /// Colours are of a kind if they are no further apart than this.
  explicit ColourKinds(int tolerance) : tolerance_(tolerance) {}

  /// Its index, which is that of the nearest once there are too many kinds.
  std::size_t add(Rgb colour);
  std::size_t size() const { return kinds_.size(); }
  const Kind& operator[](std::size_t index) const { return kinds_[index]; }

 private:
  int tolerance_;
  std::vector<Kind> kinds_;
};

}  // namespace clew
