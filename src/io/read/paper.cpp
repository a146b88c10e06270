#include "io/read/paper.hpp"

#include <algorithm>
#include <array>

#include "io/print_colours.hpp"

namespace clew {

Paper::Paper(const Pixels& picture) : size_(picture.size), rgba_(picture.rgba) {
  std::size_t clear = 0;
  std::size_t dark = 0;
  std::size_t pale = 0;
  for (std::size_t i = 0; i < count(); ++i) {
    const Rgb pixel = at(i);
    const bool isClear = rgba_[4 * i + 3] < 128;
    clear += isClear ? 1U : 0U;
    dark += pixel.level() < 160 && pixel.chroma() < Rgb::kColoured ? 1U : 0U;
    pale += !isClear && pixel.level() >= 160 ? 1U : 0U;
  }
  if (5 * clear > count() && 200 * dark < count() - clear && 2 * pale > count() - clear) paper_ = 0;
}

Rgb Paper::at(Point point) const {
  const auto x = static_cast<std::size_t>(std::clamp(point.x, 0.0, size_.width - 1.0));
  const auto y = static_cast<std::size_t>(std::clamp(point.y, 0.0, size_.height - 1.0));
  return at(y * size_.width + x);
}

Rgb Paper::groundOf(Box cell) const {
  constexpr std::array<Point, 12> kPlaces{{{0.2, 0.2},
                                           {0.8, 0.2},
                                           {0.2, 0.8},
                                           {0.8, 0.8},
                                           {0.3, 0.19},
                                           {0.7, 0.81},
                                           {0.19, 0.7},
                                           {0.81, 0.3},
                                           {0.7, 0.19},
                                           {0.3, 0.81},
                                           {0.19, 0.3},
                                           {0.81, 0.7}}};
  std::array<Rgb, kPlaces.size()> samples{};
  std::ranges::transform(kPlaces, samples.begin(),
                         [&](Point place) { return at(cell.origin + place * cell.size); });
  std::ranges::nth_element(samples, samples.begin() + samples.size() / 2, {}, &Rgb::level);
  const Rgb median = samples[samples.size() / 2];
  // Clew's own tints for terrain are floor, and must not be taken for pale walls.
  for (std::uint32_t cost = 2; cost <= 9; ++cost) {
    if (median.packed() == print::terrainColour(cost)) return Rgb::of(print::kPaper);
  }
  return median;
}

std::vector<Paper::Spot> Paper::spots() const {
  constexpr int kVivid = 110;
  struct Hues {
    Spot spot;
    int from;
    int span;
    Point first{1e9, 1e9};
    Point last{-1, -1};
  };
  std::array hues{Hues{{"green", 0x00b050, true, {}}, 80, 80},
                  Hues{{"yellow", print::kStart, true, {}}, 42, 28},
                  Hues{{"red", 0xe02020, false, {}}, 345, 27},
                  Hues{{"blue", print::kGoal, false, {}}, 195, 60}};
  for (std::size_t i = 0; i < count(); ++i) {
    const Rgb pixel = at(i);
    if (pixel.chroma() < kVivid) continue;
    const std::size_t row = i / size_.width;
    const Point here{static_cast<double>(i % size_.width), static_cast<double>(row)};
    for (Hues& range : hues) {
      if ((pixel.hue() + 360 - range.from) % 360 > range.span) continue;
      range.first = {std::min(range.first.x, here.x), std::min(range.first.y, here.y)};
      range.last = {std::max(range.last.x, here.x), here.y};
    }
  }
  std::vector<Spot> found;
  for (Hues& range : hues) {
    range.spot.box = {range.first, range.last - range.first + Point{1, 1}};
    if (range.last.x >= 0) found.push_back(range.spot);
  }
  return found;
}

}  // namespace clew
