#include "io/read/ink.hpp"

#include <algorithm>
#include <array>

namespace clew {
namespace {

constexpr int kLeastContrast = 48;

/// The level that parts ink from paper.
struct Threshold {
  int level;
  bool isBlurred = false;
};

Threshold thresholdOf(const Paper& paper, InkKind kind, bool forLines) {
  std::array<std::size_t, 256> counts{};
  std::size_t total = 0;
  for (std::size_t i = 0; i < paper.count(); ++i) {
    const Rgb pixel = paper.at(i);
    if (kind != InkKind::AnyDark && pixel.chroma() >= Rgb::kColoured) continue;
    ++counts[static_cast<std::size_t>(pixel.level())];
    ++total;
  }
  std::size_t darkest = 0;
  std::size_t lightest = 255;
  for (std::size_t seen = 0; darkest < 255 && (seen += counts[darkest]) <= total / 1000;) ++darkest;
  for (std::size_t seen = 0; lightest > 0 && (seen += counts[lightest]) <= total / 1000;)
    --lightest;
  if (lightest < darkest + kLeastContrast) return {kind == InkKind::Light ? 256 : -1};

  const std::size_t range = lightest - darkest;
  std::size_t middling = 0;
  for (std::size_t level = darkest + range / 3; level < lightest - range / 3; ++level)
    middling += counts[level];
  const std::size_t lean = forLines ? 8 : 0;
  const std::size_t percent = kind == InkKind::Light ? 50 - lean : 50 + lean;
  return {static_cast<int>(darkest + range * percent / 100), 4 * middling > total};
}

/// From the first to past the last row, or column, of the maze. A caption is parted from it by a
/// blank band, and has no long line in it.
std::pair<std::size_t, std::size_t> extentOfInk(const Ink& ink, bool turned) {
  struct Band {
    std::size_t first;
    std::size_t end;
    std::size_t longestRun;
  };
  std::vector<Band> bands;
  for (std::size_t across = 0; across < ink.length(!turned); ++across) {
    std::size_t longest = 0;
    for (std::size_t along = 0, run = 0; along < ink.length(turned); ++along)
      longest = std::max(longest, run = ink.at(along, across, turned) ? run + 1 : 0);
    if (longest == 0) continue;
    if (bands.empty() || bands.back().end < across) bands.push_back({across, across, 0});
    bands.back().end = across + 1;
    bands.back().longestRun = std::max(bands.back().longestRun, longest);
  }
  if (bands.empty()) return {0, 0};
  const Band main =
      std::ranges::max(bands, {}, [](const Band& band) { return band.end - band.first; });
  std::erase_if(bands, [&](const Band& band) {
    return 3 * (band.end - band.first) < main.end - main.first &&
           4 * band.longestRun < main.longestRun;
  });
  return {bands.front().first, bands.back().end};
}

/// Returns how far the corner moved.
Point crop(Ink& ink) {
  Point corner{};
  for (const bool turned : {false, true}) {
    const auto [first, end] = extentOfInk(ink, turned);
    const std::size_t left = turned ? first : 0;
    const std::size_t top = turned ? 0 : first;
    Ink cut{turned ? end - first : ink.width, turned ? ink.height : end - first, {}, ink.shade, {}};
    for (std::size_t y = top; y < top + cut.height; ++y) {
      const auto row = std::span(ink.pixels).subspan(y * ink.width + left, cut.width);
      cut.pixels.insert(cut.pixels.end(), row.begin(), row.end());
    }
    ink = std::move(cut);
    corner = corner + Point{static_cast<double>(left), static_cast<double>(top)};
  }
  return corner;
}

double shareOfRim(const Ink& ink, bool turned, std::size_t across) {
  std::size_t inked = 0;
  for (std::size_t along = 0; along < ink.length(turned); ++along)
    inked += ink.at(along, across, turned) ? 1U : 0U;
  return static_cast<double>(inked) / static_cast<double>(ink.length(turned));
}

bool isWalled(const Ink& ink) {
  if (ink.width < 5 || ink.height < 5) return false;
  const std::array rims{shareOfRim(ink, false, 0), shareOfRim(ink, false, ink.height - 1),
                        shareOfRim(ink, true, 0), shareOfRim(ink, true, ink.width - 1)};
  return std::ranges::min(rims) > 0.8 && rims[0] + rims[1] + rims[2] + rims[3] > 3.72;
}

/// As in Pacman, whose walls are blue.
bool isColourOnBlack(const Paper& paper) {
  std::size_t black = 0;
  for (std::size_t i = 0; i < paper.count(); ++i)
    black += paper.at(i).level() < 40 && paper.at(i).chroma() < Rgb::kColoured ? 1U : 0U;
  return 4 * black > paper.count() && isWalled(inkOf(paper, InkKind::DeepColour, true));
}

}  // namespace

Ink inkOf(const Paper& paper, InkKind kind, bool forLines) {
  const bool isColour = kind == InkKind::DeepColour;
  const auto [threshold, isBlurred] =
      isColour ? Threshold{130} : thresholdOf(paper, kind, forLines);
  Ink ink{paper.size().width,
          paper.size().height,
          std::vector<std::uint8_t>(paper.count()),
          kind == InkKind::Light || isColour ? "light" : "dark",
          {}};
  for (std::size_t i = 0; i < paper.count(); ++i) {
    const Rgb pixel = paper.at(i);
    const bool isInk = (pixel.level() > threshold) == (kind == InkKind::Light) &&
                       (kind == InkKind::AnyDark || (pixel.chroma() >= Rgb::kColoured) == isColour);
    ink.pixels[i] = isInk ? 1 : 0;
  }
  const Point corner = crop(ink);
  ink.corner = corner;
  ink.isBlurred = isBlurred;
  return ink;
}

std::vector<InkKind> likelyInks(const Paper& paper) {
  if (isColourOnBlack(paper)) return {InkKind::DeepColour, InkKind::Black, InkKind::AnyDark};
  // Light walls show themselves by a dark margin round a light border that is nearly whole.
  const Ink light = inkOf(paper, InkKind::Light, true);
  const bool hasMargin = light.width > 4 && light.height > 4 &&
                         light.width + 2 < paper.size().width &&
                         light.height + 2 < paper.size().height;
  if (!hasMargin) return {InkKind::Black, InkKind::AnyDark};

  const auto share = static_cast<double>(std::ranges::count(light.pixels, 1)) /
                     static_cast<double>(light.pixels.size());

  if (share < 0.35 || (share < 0.58 && isWalled(light)))
    return {InkKind::Light, InkKind::Black, InkKind::AnyDark};
  return {InkKind::Black, InkKind::AnyDark};
}

}  // namespace clew
