#include "algorithms/solve/heuristic.hpp"

#include <bit>
#include <cmath>
#include <limits>

namespace clew {
namespace {

/// The exact floor of the root. The floating-point one is only a first guess.
std::uint64_t wholeRoot(std::uint64_t square) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

/// The most parts to a unit at which any f in the grid fits a word, even with A*'s largest weight.
U32 finestParts(const Grid& grid, const Costs& costs) {
  const std::uint64_t moves =
      std::uint64_t{10} * grid.cellCount() * (costs.hasTerrain() ? Costs::kDearestTerrain : 1) +
      std::uint64_t{100} * (grid.size().width + grid.size().height);
  const std::uint64_t room = std::numeric_limits<U32>::max() / (moves * costs.diagonal());
  return std::max<U32>(std::bit_floor(static_cast<U32>(room)), 1);
}

}  // namespace

Option heuristicOption() {
  constexpr ShapeSet kFlat{Shape::Square, Shape::Tile, Shape::Hex, Shape::Triangle};
  return {.id = "heuristic",
          .name = "Heuristic",
          .choices = {{"grid", "Manhattan: moves if there were no walls"},
                      {"euclidean-exact", "Euclidean: a straight line", kFlat},
                      {"euclidean", "Euclidean rounded down: 4.24 counts as 4", kFlat},
                      {"chebyshev", "Chebyshev: the longer axis", {Shape::Square, Shape::Tile}},
                      {"zero", "None"}}};
}

Heuristic::Heuristic(const Grid& grid, const Costs& costs, Kind kind, Cell target)
    : grid_(&grid),
      costs_(&costs),
      kind_(kind),
      target_(target),
      targetPlace_(grid.placeOf(target)),
      alongAxes_((kind == Kind::Grid || kind == Kind::Chebyshev) &&
                 (grid.shape() == Shape::Square || grid.shape() == Shape::Tile)) {
  if (kind == Kind::Grid)
    perShorter_ = costs.hasDiagonals() ? costs.diagonal() - costs.straight() : 1;
  if (kind == Kind::Euclidean) parts_ = finestParts(grid, costs);
}

Heuristic::Heuristic(const Run& run, Cell target)
    : Heuristic(run.grid(), run.costs(), static_cast<Kind>(run.option("heuristic")), target) {}

U32 Heuristic::estimate(Cell cell) const {
  if (kind_ == Kind::Zero) return 0;
  return kind_ == Kind::Grid ? grid_->distance(cell, target_) : straightLine(grid_->placeOf(cell));
}

U32 Heuristic::straightLine(Place place) const {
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
  const std::uint64_t unit = std::uint64_t{costs_->straight()} * parts_;
  const std::uint64_t twice = wholeRoot(fourSquares * unit * unit);
  return static_cast<U32>((twice + (kind_ == Kind::Euclidean ? 1 : 0)) / 2);
}

}  // namespace clew
