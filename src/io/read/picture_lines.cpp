// Finds the lattice of a picture whose walls are thin lines.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "io/read/picture.hpp"

namespace clew {
namespace {

/// With narrower cells than this, in walls' thicknesses, the walls are blocks.
constexpr double kLeastPitch = 2.6;

template <typename Visit>
void forEachRun(const Ink& ink, bool turned, Visit visit) {
  for (std::size_t across = 0; across < ink.length(!turned); ++across) {
    for (std::size_t along = 0, run = 0; along <= ink.length(turned); ++along) {
      if (along < ink.length(turned) && ink.at(along, across, turned)) {
        ++run;
      } else if (run > 0) {
        visit(along - run, std::exchange(run, 0));
      }
    }
  }
}

/// The mean of the runs of ink that are about as long as the commonest.
double thicknessOf(const Ink& ink) {
  std::vector<double> counts(std::max(ink.width, ink.height) + 2);
  for (const bool turned : {false, true})
    forEachRun(ink, turned, [&](std::size_t /*first*/, std::size_t length) { ++counts[length]; });
  const auto usual = static_cast<std::size_t>(
      std::max_element(counts.begin() + 1, counts.end() - 1) - counts.begin());
  return static_cast<double>(usual) +
         (counts[usual + 1] - counts[usual - 1]) /
             std::max(counts[usual - 1] + counts[usual] + counts[usual + 1], 1.0);
}

/// The middles of the walls that cross one axis, where there are at least so many pixels of wall.
std::vector<double> wallsAcross(const Ink& ink, bool turned, double thickness, double least) {
  std::vector<double> counts(ink.length(turned) + 1);
  forEachRun(ink, turned, [&](std::size_t first, std::size_t length) {
    for (std::size_t i = 0; static_cast<double>(length) <= 1.5 * thickness + 1 && i < length; ++i)
      ++counts[first + i];
  });
  std::vector<double> middles;
  double weight = 0;
  double moment = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] >= least) {
      weight += counts[i];
      moment += counts[i] * (static_cast<double>(i) + 0.5);
    } else if (weight > 0) {
      middles.push_back(std::exchange(moment, 0) / std::exchange(weight, 0));
    }
  }
  // A side's wall may be missing, but the walls that run up to it still show where it would be.
  const auto length = static_cast<double>(ink.length(turned));
  if (middles.empty() || middles.front() > 1.5 * thickness + 1)
    middles.insert(middles.begin(), thickness / 2);
  if (middles.back() < length - 1.5 * thickness - 1) middles.push_back(length - thickness / 2);
  return middles;
}

struct Axis {
  double origin;
  double pitch;
  std::size_t cells;
};

/// The evenly spaced lines that best fit some walls, given roughly how far apart they are.
std::optional<Axis> fitAxis(const std::vector<double>& walls, double rough, double thickness) {
  if (walls.size() < 2) return std::nullopt;
  std::vector<double> indexes{0};
  for (std::size_t i = 1; i < walls.size(); ++i) {
    const double pitch =
        indexes.back() > 0 ? (walls[i - 1] - walls[0] + rough) / (indexes.back() + 1) : rough;
    indexes.push_back(indexes.back() + std::round((walls[i] - walls[i - 1]) / pitch));
  }
  if (indexes.back() < 1) return std::nullopt;
  const auto count = static_cast<double>(walls.size());
  const Point mean = Point{std::accumulate(indexes.begin(), indexes.end(), 0.0),
                           std::accumulate(walls.begin(), walls.end(), 0.0)} *
                     (1 / count);
  Point sums{};
  for (std::size_t i = 0; i < walls.size(); ++i)
    sums = sums + (Point{indexes[i], walls[i]} - mean) * (indexes[i] - mean.x);
  const Axis axis{mean.y - sums.y / sums.x * mean.x, sums.y / sums.x,
                  static_cast<std::size_t>(indexes.back())};
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const double allowed =
        std::max(0.8, 0.1 * axis.pitch) + (i == 0 || i + 1 == walls.size() ? thickness / 2 : 0);
    if (std::abs(axis.origin + indexes[i] * axis.pitch - walls[i]) > allowed) return std::nullopt;
  }
  return axis.pitch >= kLeastPitch * thickness ? std::optional(axis) : std::nullopt;
}

double leastGap(const std::vector<double>& walls) {
  std::vector<double> gaps;
  for (std::size_t i = 1; i < walls.size(); ++i) gaps.push_back(walls[i] - walls[i - 1]);
  if (gaps.empty()) return 0;
  // The mean of those near the least is truer than the least itself.
  std::erase_if(gaps, [most = 1.4 * std::ranges::min(gaps)](double gap) { return gap > most; });
  return std::accumulate(gaps.begin(), gaps.end(), 0.0) / static_cast<double>(gaps.size());
}

/// How much of the middle of a wall's place has ink on or beside it.
double shareOfWall(const Ink& ink, bool turned, double across, double from, double pitch,
                   double thickness) {
  const double margin = std::min(thickness / 2 + std::max(1.0, 0.1 * pitch), pitch / 2 - 0.5);
  const double reach = std::min(thickness / 2 + 1, pitch / 2 - 0.5);
  double inked = 0;
  int looks = 0;
  for (; looks == 0 || margin + looks + 1 <= pitch - margin; ++looks) {
    const Point corner{from + margin + looks, across - reach};
    inked += shareOfInk(ink, turned ? Box{{corner.y, corner.x}, {2 * reach, 1}}
                                    : Box{corner, {1, 2 * reach}}) > 0
                 ? 1
                 : 0;
  }
  return inked / looks;
}

/// Nothing, if too many walls are neither there nor missing, or too many cells have ink in them.
std::optional<Fit<ParsedMaze>> sample(const Ink& ink, Axis columns, Axis rows, double thickness) {
  Fit<ParsedMaze> fit{{2 * columns.cells + 1, 2 * rows.cells + 1, true},
                      {columns.origin, rows.origin},
                      {columns.pitch, rows.pitch}};
  std::size_t doubtful = 0;
  std::size_t walls = 0;
  for (std::size_t y = 0; y < fit.grid.size.height; ++y) {
    for (std::size_t x = 0; x < fit.grid.size.width; ++x) {
      const Point corner = fit.origin + Point{std::floor(static_cast<double>(x) / 2),
                                              std::floor(static_cast<double>(y) / 2)} *
                                            fit.pitch;
      if (x % 2 == 1 && y % 2 == 1) {
        const Point inset = Point{thickness / 2 + 0.5, thickness / 2 + 0.5} + fit.pitch * 0.05;
        doubtful += shareOfInk(ink, {corner + inset, fit.pitch - inset * 2}) > 0.12 ? 1U : 0U;
        continue;
      }
      double share = 1;
      if (x % 2 == 1) share = shareOfWall(ink, false, corner.y, corner.x, fit.pitch.x, thickness);
      if (y % 2 == 1) share = shareOfWall(ink, true, corner.x, corner.y, fit.pitch.y, thickness);
      fit.grid.setRock(x, y, share > 0.6);
      doubtful += share > 0.15 && share < 0.9 ? 1U : 0U;
      walls += (x + y) % 2 == 1 && share > 0.6 ? 1U : 0U;
    }
  }
  fit.origin = fit.origin + ink.corner;
  const bool isBox = columns.cells * rows.cells == 1;
  return 16 * doubtful <= walls && !isBox ? std::optional(std::move(fit)) : std::nullopt;
}

}  // namespace

std::optional<Fit<ParsedMaze>> fitLines(const Ink& ink) {
  const double thickness = thicknessOf(ink);
  // Faint columns are first ignored, as they may be noise or lettering, and then counted.
  for (const double share : {0.08, 0.0}) {
    const auto least = [&](std::size_t length) {
      return std::max(share * static_cast<double>(length), thickness + 1);
    };
    const std::vector<double> uprights = wallsAcross(ink, false, thickness, least(ink.height));
    const std::vector<double> levels = wallsAcross(ink, true, thickness, least(ink.width));
    const Point gaps{leastGap(uprights), leastGap(levels)};
    const double gap = std::min(gaps.x, gaps.y);
    // Cells are usually square, and in a sparse maze no two walls may be just one apart.
    for (const Point rough :
         {Point{gap, gap}, Point{gap, gap} * 0.5, gaps, Point{gap, gap} * (1.0 / 3)}) {
      if (std::min(rough.x, rough.y) < kLeastPitch * thickness) continue;
      const std::optional<Axis> columns = fitAxis(uprights, rough.x, thickness);
      const std::optional<Axis> rows = fitAxis(levels, rough.y, thickness);
      if (std::optional<Fit<ParsedMaze>> fit =
              columns && rows ? sample(ink, *columns, *rows, thickness) : std::nullopt)
        return fit;
    }
  }
  return std::nullopt;
}

}  // namespace clew
