#include "io/read/picture.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "maze/tiles.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

void markSpots(Fit& fit, const Ink& ink) {
  ParsedMaze& parsed = fit.parsed;
  const std::uint32_t stride = parsed.asLines ? 2 : 1;
  for (const Ink::Spot& spot : ink.spots) {
    const Point size = spot.box.size / fit.pitch;
    const Point at = (spot.box.centre() - fit.origin) / fit.pitch;
    const bool isInside = at.x >= 0 && at.y >= 0 &&
                          (std::floor(at.x) + 1) * stride <= parsed.size.width &&
                          (std::floor(at.y) + 1) * stride <= parsed.size.height;
    std::vector<ParsedMaze::Marker>& markers = spot.marksStart ? parsed.starts : parsed.goals;
    if (!isInside || std::max(size.x, size.y) > 1.3 || std::min(size.x, size.y) < 0.25 ||
        !markers.empty())
      continue;
    const Place cell{static_cast<std::uint32_t>(at.x), static_cast<std::uint32_t>(at.y)};
    const Place tile = parsed.asLines ? placeAsTile(cell) : cell;
    parsed.setRock(tile.x, tile.y, false);
    markers.push_back({tile, "in " + spot.colour, placeText(cell)});
  }
}

std::vector<InkKind> inksToTry(const Pixels& picture, const std::optional<std::string>& wall) {
  if (!wall) return likelyInks(picture);
  if (*wall == "light") return {InkKind::Light};
  if (*wall == "dark") return {InkKind::Black, InkKind::AnyDark};
  throw InputError("wall", "A picture's wall must be dark or light.");
}

}  // namespace

void checkPictureSize(std::uint64_t width, std::uint64_t height) {
  if (width * height <= kMostPixels) return;
  refuseFile("The picture is " + withCommas(width) + " x " + withCommas(height) +
             " pixels, which is past the limit of " + withCommas(kMostPixels) + ".");
}

double shareOfInk(const Ink& ink, Box box) {
  const auto span = [](double from, double to, std::size_t limit) {
    const auto most = static_cast<double>(limit - 1);
    const double first =
        std::clamp(std::min(std::ceil(from - 0.5), std::floor((from + to) / 2)), 0.0, most);
    return std::pair{static_cast<std::size_t>(first),
                     static_cast<std::size_t>(std::clamp(std::floor(to - 0.5), first, most)) + 1};
  };
  const auto [left, right] = span(box.origin.x, box.end().x, ink.width);
  const auto [top, bottom] = span(box.origin.y, box.end().y, ink.height);
  std::size_t inked = 0;
  for (std::size_t y = top; y < bottom; ++y) {
    for (std::size_t x = left; x < right; ++x) inked += ink.at(x, y) ? 1U : 0U;
  }
  return static_cast<double>(inked) / static_cast<double>((right - left) * (bottom - top));
}

ParsedMaze tracePicture(const Pixels& picture, const Corrections& corrections) {
  const auto [width, height] = picture.size;
  checkPictureSize(width, height);
  if (picture.rgba.empty() || picture.rgba.size() != std::size_t{4} * width * height)
    refuseFile("The picture is empty.");
  bool hasInk = false;
  bool isBlurred = false;
  for (const InkKind kind : inksToTry(picture, corrections.wall)) {
    Ink ink = inkOf(picture, kind, true);
    if (ink.width < 3 || ink.height < 3) continue;
    hasInk = true;
    isBlurred = isBlurred || ink.isBlurred;
    std::optional<Fit> fit = ink.isBlurred ? std::nullopt : fitLines(ink);
    if (!fit) {
      ink = inkOf(picture, kind, false);
      fit = fitBlocks(ink, corrections.asLines == false);
    }
    if (!fit) continue;
    markSpots(*fit, ink);
    fit->parsed.source = "a picture";
    fit->parsed.wall = ink.shade;
    fit->parsed.wallChoices = {"dark", "light"};
    return std::move(fit->parsed);
  }
  if (!hasInk) refuseFile("This picture is not a maze: it is all of one shade.");
  if (isBlurred)
    refuseFile(
        "This picture is not a maze that Clew can read: it has no sharp walls, only shades.");
  refuseFile(
      "This picture is not a maze that Clew can read: its walls do not lie on an upright square "
      "grid. If each pixel is a tile, read it as blocks.");
}

}  // namespace clew
