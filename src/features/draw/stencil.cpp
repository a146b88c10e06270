#include "features/draw/stencil.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/input_error.hpp"
#include "maze/outline.hpp"
#include "space/geometry.hpp"

namespace clew {

void cutOutline(Drawing& drawing, const PictureFigure& picture) {
  const Size size = picture.size;
  const std::vector<std::uint8_t>& figure = picture.mask;
  Place first{size.width, size.height};
  Place last{0, 0};
  for (std::uint32_t i = 0; i < figure.size(); ++i) {
    if (figure[i] == 0) continue;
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
           figure[static_cast<std::size_t>(at.y) * size.width + static_cast<std::size_t>(at.x)] !=
               0;
  };
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const Point middle = box.centre() + (centreOf(space, cell) - extentOf(space) * 0.5) * scale;
    constexpr std::array<Point, 5> kSamples{
        {{0, 0}, {-0.3, -0.3}, {0.3, -0.3}, {-0.3, 0.3}, {0.3, 0.3}}};
    const auto covered = std::ranges::count_if(
        kSamples, [&](Point sample) { return covers(middle + sample * scale); });
    drawing.setOutside(cell, covered < 3);
  }
  if (countPieces(drawing) == 0)
    throw InputError("outline",
                     "That outline is too thin for a drawing of this size. Start a larger one.");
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
