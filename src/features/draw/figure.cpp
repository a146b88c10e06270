#include "features/draw/figure.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <utility>

#include "base/input_error.hpp"

namespace clew {
namespace {

/// Less than this may be noise.
constexpr int kLeastDifference = 14;
constexpr int kUsualDifference = 60;

/// Red, green and blue as they show on black, and then opacity.
using Shade = std::array<int, 4>;

int differenceOf(const Shade& one, const Shade& other) {
  int most = 0;
  for (std::size_t i = 0; i < one.size(); ++i) most = std::max(most, std::abs(one[i] - other[i]));
  return most;
}

/// The part of a picture that is looked at.
struct PictureArea {
  Shade at(std::size_t x, std::size_t y) const {
    const auto bytes = rgba.subspan(4 * (y * stride + x), 4);
    return {bytes[0] * bytes[3] / 255, bytes[1] * bytes[3] / 255, bytes[2] * bytes[3] / 255,
            bytes[3]};
  }
  std::vector<Shade> rim() const {
    std::vector<Shade> shades;
    for (std::size_t y = top; y < bottom; ++y) {
      const std::size_t step =
          y == top || y + 1 == bottom ? 1 : std::max<std::size_t>(right - left - 1, 1);
      for (std::size_t x = left; x < right; x += step) shades.push_back(at(x, y));
    }
    return shades;
  }
  /// The middle of the line so far in from its top, right, bottom or left.
  std::vector<Shade> lineAt(std::size_t side, std::size_t depth) const {
    const bool isRow = side % 2 == 0;
    const std::size_t length = isRow ? right : bottom;
    const std::size_t fixed = side == 0 || side == 3 ? depth : (isRow ? bottom : right) - 1 - depth;
    std::vector<Shade> shades;
    for (std::size_t i = length / 6; i < length - length / 6; ++i)
      shades.push_back(isRow ? at(i, fixed) : at(fixed, i));
    return shades;
  }

  std::span<const std::uint8_t> rgba;
  std::size_t stride;
  std::size_t left;
  std::size_t top;
  std::size_t right;
  std::size_t bottom;
};

int lightnessOf(const Shade& shade) {
  return shade[0] + shade[1] + shade[2] + 4 * (255 - shade[3]);
}

/// The shade of at least so many percent of a rim, if it has one.
std::optional<Shade> evenShadeOf(std::vector<Shade> rim, int percent) {
  const auto middle = rim.begin() + std::ssize(rim) / 2;
  std::ranges::nth_element(rim, middle, {}, lightnessOf);
  const auto alike = std::ranges::count_if(
      rim, [&](const Shade& shade) { return differenceOf(shade, *middle) < 2 * kLeastDifference; });
  return 100 * alike >= percent * std::ssize(rim) ? std::optional(*middle) : std::nullopt;
}

/// An even rim is paper. A figure that is cropped tightly takes up some of it, and is the darker.
Shade paperOf(const PictureArea& area) {
  std::vector<Shade> rim = area.rim();
  if (const std::optional<Shade> even = evenShadeOf(rim, 85)) return *even;
  const auto light = rim.begin() + std::ssize(rim) * 19 / 20;
  std::ranges::nth_element(rim, light, {}, lightnessOf);
  return *light;
}

/// How far in from a side the paper begins behind a frame: a thin dark band, which may have a
/// margin outside it, and has paper and then a figure inside it.
std::optional<std::size_t> depthOfFrame(const PictureArea& whole, std::size_t side) {
  const std::size_t across = side % 2 == 0 ? whole.bottom : whole.right;
  std::optional<std::size_t> inside;
  int darkest = INT_MAX;
  int before = 0;
  for (std::size_t depth = 0; depth < across; ++depth) {
    const std::optional<Shade> even = evenShadeOf(whole.lineAt(side, depth), 98);
    if (!even) return inside;
    const int lightness = lightnessOf(*even);
    // Two like lines running show that the band's blurred edge is behind.
    if (!inside && 6 * depth < across && lightness - kUsualDifference > darkest &&
        std::abs(lightness - before) < kLeastDifference)
      inside = depth;
    darkest = std::min(darkest, lightness);
    before = lightness;
  }
  return std::nullopt;
}

PictureArea unframed(const PictureArea& whole) {
  std::array<std::size_t, 4> depths{};
  for (std::size_t side = 0; side < depths.size(); ++side) {
    const std::optional<std::size_t> depth = depthOfFrame(whole, side);
    if (!depth) return whole;
    depths[side] = *depth;
  }
  return {whole.rgba,
          whole.stride,
          depths[3],
          depths[0],
          whole.right - depths[1],
          whole.bottom - depths[2]};
}

/// The mask with all that it encloses. A line that touches the edge still encloses its inside.
std::vector<std::uint8_t> filledIn(const std::vector<std::uint8_t>& mask, Size size) {
  std::vector<std::uint8_t> filled(mask.size(), 1);
  std::vector<std::size_t> stack;
  const auto reach = [&](std::size_t pixel) {
    if (pixel >= mask.size() || mask[pixel] != 0 || filled[pixel] == 0) return;
    filled[pixel] = 0;
    stack.push_back(pixel);
  };
  for (std::size_t pixel = 0; pixel < mask.size(); ++pixel) {
    if (pixel < size.width || pixel + size.width >= mask.size() || pixel % size.width == 0 ||
        (pixel + 1) % size.width == 0)
      reach(pixel);
  }
  while (!stack.empty()) {
    const std::size_t pixel = stack.back();
    stack.pop_back();
    for (const std::size_t next : {pixel - 1, pixel + 1, pixel - size.width, pixel + size.width})
      reach(next);
  }
  return filled;
}

}  // namespace

PictureFigure::PictureFigure(Size pictureSize, std::span<const std::uint8_t> rgba,
                             const FigureSettings& settings)
    : size(pictureSize), mask(std::size_t{size.width} * size.height) {
  if (mask.empty() || rgba.size() != 4 * mask.size())
    throw InputError("outline", "The picture is empty.");
  const PictureArea area = unframed({rgba, size.width, 0, 0, size.width, size.height});
  const Shade paper = paperOf(area);
  std::array<std::size_t, 256> counts{};
  for (std::size_t y = area.top; y < area.bottom; ++y) {
    for (std::size_t x = area.left; x < area.right; ++x)
      ++counts[mask[y * size.width + x] =
                   static_cast<std::uint8_t>(differenceOf(area.at(x, y), paper))];
  }
  // Half of the greatest difference, but for a few stray pixels, so that a pale figure counts too.
  int greatest = 255;
  for (std::size_t seen = 0;
       greatest > 0 && (seen += counts[static_cast<std::size_t>(greatest)]) <= mask.size() / 200;)
    --greatest;
  threshold = settings.threshold.value_or(
      greatest < kLeastDifference ? kUsualDifference
                                  : std::clamp(greatest / 2, kLeastDifference, kUsualDifference));
  for (std::uint8_t& pixel : mask) pixel = std::cmp_greater_equal(pixel, threshold) ? 1 : 0;

  // In a drawing made of lines, what they enclose is much more than they are.
  std::vector<std::uint8_t> filled = filledIn(mask, size);
  fillInside = settings.fillInside.value_or(5 * std::ranges::count(mask, 1) <
                                            2 * std::ranges::count(filled, 1));
  if (fillInside) mask = std::move(filled);
  for (std::size_t y = area.top; y < area.bottom && settings.invert; ++y) {
    for (std::size_t x = area.left; x < area.right; ++x) mask[y * size.width + x] ^= 1U;
  }
}

}  // namespace clew
