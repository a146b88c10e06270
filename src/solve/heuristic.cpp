#include "clew/solve/heuristic.hpp"

#include <algorithm>
#include <cmath>

namespace clew {
namespace {

/// The exact floor of the root. The floating-point one is only a first guess.
std::uint64_t wholeRoot(std::uint64_t square) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

Word apart(Word a, Word b) { return std::max(a, b) - std::min(a, b); }

}  // namespace

Option heuristicOption() {
  constexpr ShapeSet kFlat{Shape::Square, Shape::Tile, Shape::Hex, Shape::Triangle};
  return {.id = "heuristic",
          .name = "Heuristic",
          .choices = {{"grid", "Manhattan: moves if there were no walls"},
                      {"euclidean", "Euclidean: a straight line", kFlat},
                      {"chebyshev", "Chebyshev: the longer axis", {Shape::Square, Shape::Tile}},
                      {"zero", "None"}}};
}

Heuristic::Heuristic(const Grid& grid, const Costs& costs, Kind kind, Cell target)
    : grid_(&grid),
      costs_(&costs),
      kind_(kind),
      target_(target),
      targetPlace_(grid.placeOf(target)) {}

Heuristic::Heuristic(const Run& run, Cell target)
    : Heuristic(run.grid(), run.costs(), static_cast<Kind>(run.option("heuristic")), target) {}

Word Heuristic::operator()(Cell cell) const {
  if (kind_ == Kind::Zero) return 0;
  if (kind_ == Kind::Grid && !costs_->hasDiagonals()) return grid_->distance(cell, target_);
  const Place place = grid_->placeOf(cell);
  if (kind_ == Kind::Euclidean) return straightLine(place);

  const Word dx = apart(place.x, targetPlace_.x);
  const Word dy = apart(place.y, targetPlace_.y);
  const Word longer = std::max(dx, dy) * costs_->straight();
  if (kind_ == Kind::Chebyshev) return longer;
  return longer + std::min(dx, dy) * (costs_->diagonal() - costs_->straight());
}

Word Heuristic::straightLine(Place place) const {
  // Four times the squared distance between centres is a whole number on each shape.
  const auto squared = [&](auto coordinate) {
    const std::uint64_t gap = apart(coordinate(place), coordinate(targetPlace_));
    return gap * gap;
  };
  const std::uint64_t across = squared([](Place p) { return p.x; });
  const std::uint64_t down = squared([](Place p) { return p.y; });
  std::uint64_t fourSquares = 4 * (across + down);
  if (grid_->shape() == Shape::Hex) {
    fourSquares = squared([](Place p) { return 2 * p.x + p.y % 2; }) + 3 * down;
  } else if (grid_->shape() == Shape::Triangle) {
    fourSquares = 3 * across + squared([](Place p) { return 3 * p.y + (p.x + p.y + 1) % 2; });
  }
  const std::uint64_t unit = costs_->straight();
  return static_cast<Word>(wholeRoot(fourSquares * unit * unit) / 2);
}

}  // namespace clew
