#include "features/draw/stencil.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "base/input_error.hpp"
#include "space/geometry.hpp"

namespace clew {
namespace {

constexpr int kLeastDifference = 60;

/// Red, green and blue as they show on black, and then opacity.
using Pixel = std::array<int, 4>;

Pixel pixelAt(std::span<const std::uint8_t> rgba, std::size_t index) {
  const auto bytes = rgba.subspan(4 * index, 4);
  return {bytes[0] * bytes[3] / 255, bytes[1] * bytes[3] / 255, bytes[2] * bytes[3] / 255,
          bytes[3]};
}

/// The median of the rim, channel by channel.
Pixel backgroundOf(Size size, std::span<const std::uint8_t> rgba) {
  std::vector<Pixel> rim;
  for (std::size_t y = 0; y < size.height; ++y) {
    const std::size_t stride = y == 0 || y + 1 == size.height ? 1 : std::max(size.width - 1, 1U);
    for (std::size_t x = 0; x < size.width; x += stride)
      rim.push_back(pixelAt(rgba, y * size.width + x));
  }
  Pixel median{};
  const auto middle = rim.begin() + std::ssize(rim) / 2;
  for (std::size_t channel = 0; channel < median.size(); ++channel) {
    std::ranges::nth_element(rim, middle, {},
                             [channel](const Pixel& pixel) { return pixel[channel]; });
    median[channel] = (*middle)[channel];
  }
  return median;
}

}  // namespace

void cutOutline(Drawing& drawing, Size size, std::span<const std::uint8_t> rgba) {
  const std::size_t pixels = std::size_t{size.width} * size.height;
  if (pixels == 0 || rgba.size() != 4 * pixels)
    throw InputError("outline", "The picture is empty.");
  const Pixel background = backgroundOf(size, rgba);
  std::vector<bool> figure(pixels);
  Place first{size.width, size.height};
  Place last{0, 0};
  for (std::uint32_t i = 0; i < pixels; ++i) {
    const auto isNear = [](int a, int b) { return std::abs(a - b) < kLeastDifference; };
    if (std::ranges::equal(pixelAt(rgba, i), background, isNear)) continue;
    figure[i] = true;
    first = {std::min(first.x, i % size.width), std::min(first.y, i / size.width)};
    last = {std::max(last.x, i % size.width), i / size.width};
  }
  if (first.x > last.x)
    throw InputError("outline",
                     "Nothing in it stands out from its background, so it has no outline.");

  const Space& space = drawing.space();
  const Box box{{1.0 * first.x, 1.0 * first.y}, {last.x - first.x + 1.0, last.y - first.y + 1.0}};
  const Point ratios = box.size / extentOf(space);
  const double scale =
      space.has(Capability::Rings) ? lengthOf(ratios) : std::max(ratios.x, ratios.y);
  const auto covers = [&](Point at) {
    return box.contains(at) &&
           figure[static_cast<std::size_t>(at.y) * size.width + static_cast<std::size_t>(at.x)];
  };
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const Point middle = box.centre() + (centreOf(space, cell) - extentOf(space) * 0.5) * scale;
    constexpr std::array<Point, 5> kSamples{
        {{0, 0}, {-0.3, -0.3}, {0.3, -0.3}, {-0.3, 0.3}, {0.3, 0.3}}};
    const auto covered = std::ranges::count_if(
        kSamples, [&](Point sample) { return covers(middle + sample * scale); });
    drawing.setOutside(cell, covered < 3);
  }
  for (std::vector<Cell>* pieces : {&drawing.coins, &drawing.enemies}) {
    std::erase_if(*pieces, [&](Cell cell) { return drawing.isOutside(cell); });
  }
}

std::optional<Size> largerGridFor(const Space& space, double aspect, double rows) {
  constexpr double kWidest = 12;
  constexpr double kNarrowestShare = 0.7;
  Point wanted = Point{std::min(aspect, kWidest), 1} * rows;
  if (space.has(Capability::Rings)) wanted = Point{1, 1} * lengthOf(wanted);
  wanted = wanted * space.info().detail;
  const Size size{static_cast<std::uint32_t>(std::ceil(wanted.x)),
                  static_cast<std::uint32_t>(std::ceil(wanted.y))};
  const Size present = space.size();
  const bool isSmaller = present.width < size.width && present.height < size.height;
  if (!isSmaller && present.width >= kNarrowestShare * size.width) return std::nullopt;
  return size;
}

}  // namespace clew
