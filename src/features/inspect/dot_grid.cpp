#include "features/inspect/dot_grid.hpp"

namespace clew {

DotGrid::DotGrid(Box box, double pixel)
    : box_(box),
      pixel_(pixel),
      // The column after the last stays empty, and ends each row's last run.
      columns_(static_cast<std::size_t>(box.size.x / pixel) + 2),
      dots_(columns_ * (static_cast<std::size_t>(box.size.y / pixel) + 1)) {}

void DotGrid::put(Point at, Colour colour, bool onTop) {
  // Shades that cannot be told apart become one, which makes runs longer.
  constexpr Colour kKept = 0xfcfcfc;
  constexpr Colour kIsThere = 1U << 24;
  if (!box_.contains(at)) return;
  const auto [x, y] = (at - box_.origin) * (1 / pixel_);
  Colour& dot = dots_[static_cast<std::size_t>(y) * columns_ + static_cast<std::size_t>(x)];
  if (onTop || dot == 0) dot = (colour & kKept) | kIsThere;
}

void DotGrid::appendTo(std::vector<Linework::Stroke>& strokes) const {
  const auto centreOf = [&](std::size_t dot) {
    const std::size_t row = dot / columns_;
    return box_.origin +
           Point{static_cast<double>(dot % columns_) + 0.5, static_cast<double>(row) + 0.5} *
               pixel_;
  };
  for (std::size_t first = 0, end = 1; end < dots_.size(); ++end) {
    if (dots_[end] == dots_[first]) continue;
    if (dots_[first] != 0)
      strokes.push_back(Linework::Stroke::between(centreOf(first), centreOf(end - 1), 1.3 * pixel_,
                                                  dots_[first]));
    first = end;
  }
}

}  // namespace clew
