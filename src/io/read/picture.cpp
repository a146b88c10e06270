#include "io/read/picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "io/read/symbol_maze.hpp"
#include "maze/tiles.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

/// The cell that a spot is in, if it is of a size to mark one. It may be outside the grid.
template <typename Grid>
std::optional<std::array<int, 2>> cellOfSpot(const Paper::Spot& spot, const Fit<Grid>& fit) {
  const Point size = spot.box.size / fit.pitch;
  const Point at = (spot.box.centre() - fit.origin) / fit.pitch;
  if (std::max(size.x, size.y) > 1.3 || std::min(size.x, size.y) < 0.25) return std::nullopt;
  return std::array{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
}

ParsedMaze withSpots(Fit<ParsedMaze> fit, const Paper& paper) {
  ParsedMaze& parsed = fit.grid;
  for (const Paper::Spot& spot : paper.spots()) {
    const auto [x, y] = cellOfSpot(spot, fit).value_or(std::array{-1, -1});
    const Place cell{static_cast<std::uint32_t>(x), static_cast<std::uint32_t>(y)};
    std::vector<ParsedMaze::Marker>& markers = spot.marksStart ? parsed.starts : parsed.goals;
    if (cell.x < parsed.size.width / 2 && cell.y < parsed.size.height / 2 && markers.empty())
      markers.push_back({placeAsTile(cell), "in " + spot.name, placeText(cell)});
  }
  parsed.source = "a picture";
  return std::move(parsed);
}

/// A spot becomes its tile's symbol. One in the floor around the ink makes the grid reach to it.
Symbols withSpots(Fit<Symbols> fit, const Paper& paper) {
  Symbols& symbols = fit.grid;
  const Edges around = std::exchange(symbols.blankAround, {});
  symbols.resize(around);
  for (const Paper::Spot& spot : paper.spots()) {
    const std::optional<std::array<int, 2>> cell = cellOfSpot(spot, fit);
    if (!cell) continue;
    const auto x = static_cast<std::size_t>(std::int64_t{(*cell)[0]} + around[3]);
    const auto y = static_cast<std::size_t>(std::int64_t{(*cell)[1]} + around[0]);
    if (x >= symbols.width || y >= symbols.height) continue;
    const auto known = std::ranges::find(symbols.kinds, spot.name, &Symbol::name);
    symbols.cells[y * symbols.width + x] =
        static_cast<Symbols::Index>(known - symbols.kinds.begin());
    if (known == symbols.kinds.end()) symbols.kinds.push_back({spot.name, spot.colour});
  }
  return std::move(symbols);
}

/// Other symbols than these two are colours, which are for the legend.
std::vector<InkKind> inksToTry(const Paper& paper, const std::optional<std::string>& wall) {
  if (wall == "light") return {InkKind::Light};
  return wall == "dark" ? std::vector{InkKind::Black, InkKind::AnyDark} : likelyInks(paper);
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
  const Paper paper(picture);
  const bool isShadeGiven = corrections.wall == "dark" || corrections.wall == "light";
  if (std::optional<Fit<Symbols>> ruled = isShadeGiven ? std::nullopt : fitRuledGrid(paper))
    return traceSymbols(withSpots(std::move(*ruled), paper), "a ruled picture", corrections);

  bool hasInk = false;
  bool isBlurred = false;
  for (const InkKind kind : inksToTry(paper, corrections.wall)) {
    const Ink ink = inkOf(paper, kind, true);
    if (ink.width < 3 || ink.height < 3) continue;
    hasInk = true;
    isBlurred = isBlurred || ink.isBlurred;
    if (std::optional<Fit<ParsedMaze>> lines = ink.isBlurred ? std::nullopt : fitLines(ink)) {
      lines->grid.wall = ink.shade;
      if (corrections.wall && !isShadeGiven)
        lines->grid.complain({"wall", "The wall of this picture must be dark or light."});
      return withSpots(std::move(*lines), paper);
    }
    if (std::optional<Fit<Symbols>> blocks =
            fitBlocks(paper, inkOf(paper, kind, false), corrections.asLines == false)) {
      Corrections suggested = corrections;
      suggested.wall = corrections.wall.value_or(ink.shade);
      return traceSymbols(withSpots(std::move(*blocks), paper), "a picture", suggested);
    }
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
