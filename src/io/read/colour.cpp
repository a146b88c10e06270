#include "io/read/colour.hpp"

#include <array>
#include <utility>

namespace clew {
namespace {

constexpr std::size_t kMostKinds = 64;

std::string nameOf(Rgb colour) {
  const int level = colour.level();
  if (colour.chroma() < (level < 70 ? 40 : 18)) {
    if (level < 60) return "black";
    return level < 242 ? "grey" : "white";
  }
  // Each runs up to so many degrees.
  constexpr auto kHues = std::to_array<std::pair<int, const char*>>({{14, "red"},
                                                                     {42, "orange"},
                                                                     {72, "yellow"},
                                                                     {168, "green"},
                                                                     {256, "blue"},
                                                                     {300, "purple"},
                                                                     {340, "pink"},
                                                                     {360, "red"}});
  const std::string hue = std::ranges::upper_bound(kHues, colour.hue(), {}, [](const auto& range) {
                            return range.first;
                          })->second;
  if (std::min({colour.red, colour.green, colour.blue}) > 150) return "pale " + hue;
  return std::max({colour.red, colour.green, colour.blue}) < 110 ? "dark " + hue : hue;
}

}  // namespace

int Rgb::hue() const {
  const int most = std::max({red, green, blue});
  if (most == red) return (360 + 60 * (green - blue) / chroma()) % 360;
  return most == green ? 120 + 60 * (blue - red) / chroma() : 240 + 60 * (red - green) / chroma();
}

std::size_t ColourKinds::add(Rgb colour) {
  const auto nearest = std::ranges::min_element(
      kinds_, {}, [&](const Kind& kind) { return kind.colour.distanceTo(colour); });
  if (nearest != kinds_.end() &&
      (nearest->colour.distanceTo(colour) <= tolerance_ || kinds_.size() == kMostKinds))
    return static_cast<std::size_t>(nearest - kinds_.begin());
  const std::string name = nameOf(colour);
  const auto namesakes =
      std::ranges::count_if(kinds_, [&](const Kind& kind) { return kind.name.starts_with(name); });
  kinds_.push_back({colour, namesakes == 0 ? name : name + " " + std::to_string(namesakes + 1)});
  return kinds_.size() - 1;
}

}  // namespace clew
