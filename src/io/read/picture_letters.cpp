// Finds the letters that stand on the floor of a picture whose walls are blocks.

#include <algorithm>

#include "io/read/picture.hpp"

namespace clew {
namespace {

/// No letter fits in a smaller block.
constexpr std::size_t kLeastBlock = 10;
constexpr std::uint8_t kSeenInk = 2;

/// Marks the patch that a pixel is in as seen, and gives its pixels unless they are too many.
std::vector<std::uint32_t> patchAt(Ink& ink, std::size_t first, std::size_t most) {
  std::vector<std::uint32_t> patch;
  std::vector<std::uint32_t> stack;
  const auto reach = [&](std::size_t pixel) {
    if (pixel >= ink.pixels.size() || ink.pixels[pixel] != 1) return;
    ink.pixels[pixel] = kSeenInk;
    stack.push_back(static_cast<std::uint32_t>(pixel));
  };
  for (reach(first); !stack.empty();) {
    const std::size_t pixel = stack.back();
    stack.pop_back();
    if (patch.size() <= most) patch.push_back(static_cast<std::uint32_t>(pixel));
    for (const std::size_t row : {pixel - ink.width, pixel, pixel + ink.width}) {
      if (pixel % ink.width > 0) reach(row - 1);
      if ((pixel + 1) % ink.width > 0) reach(row + 1);
      reach(row);
    }
  }
  return patch.size() > most ? std::vector<std::uint32_t>() : patch;
}

}  // namespace

std::size_t blockSizeOf(const Ink& ink) {
  std::vector<std::size_t> runs(ink.width + 1);
  for (std::size_t y = 0; y < ink.height; ++y) {
    for (std::size_t x = 0, run = 0; x <= ink.width; ++x) {
      const bool isInk = x < ink.width && ink.at(x, y);
      if (!isInk && run > 0) ++runs[run];
      run = isInk ? run + 1 : 0;
    }
  }
  return static_cast<std::size_t>(std::ranges::max_element(runs) - runs.begin());
}

std::vector<Box> liftLetters(Ink& ink, std::size_t block) {
  std::vector<Box> letters;
  for (std::size_t first = 0; first < ink.pixels.size() && block >= kLeastBlock; ++first) {
    if (ink.pixels[first] != 1) continue;
    const std::vector<std::uint32_t> patch = patchAt(ink, first, block * block);
    if (patch.empty()) continue;
    const auto [left, right] =
        std::ranges::minmax(patch, {}, [&](std::size_t pixel) { return pixel % ink.width; });
    const std::size_t top = first / ink.width;
    const std::size_t width = right % ink.width - left % ink.width + 1;
    const std::size_t height = std::ranges::max(patch) / ink.width - top + 1;
    const bool isBlock = 10 * patch.size() > 9 * width * height &&
                         3 * std::min(width, height) > 2 * std::max(width, height);
    if (std::max(width, height) >= block || isBlock) continue;
    for (const std::size_t pixel : patch) ink.pixels[pixel] = 0;
    letters.push_back({{static_cast<double>(left % ink.width), static_cast<double>(top)},
                       {static_cast<double>(width), static_cast<double>(height)}});
  }
  return letters;
}

}  // namespace clew
