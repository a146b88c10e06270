#include "view/overview.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace clew {
namespace {

/// The widest texture that WebGL2 promises, less room for alignment.
constexpr double kWidestImage = 2044;

/// How much of a cell its corridor covers, out of 256, by its number of passages. It is a little
/// more than the truth, which keeps the colours alive.
constexpr std::array<double, kPortCount + 1> kCoverage{130, 160, 205, 240, 256, 256, 256, 256, 256};
constexpr double kMeanCoverage = 203;

constexpr std::size_t kPathCellsPerSlice = 4096;

}  // namespace

void Overview::plan(const Space& space, Box visible, double finestBlock, double pixelBudget,
                    unsigned samples) {
  const Point extent = extentOf(space);
  const Point from{std::clamp(visible.origin.x, 0.0, extent.x),
                   std::clamp(visible.origin.y, 0.0, extent.y)};
  const Point to{std::clamp(visible.end().x, 0.0, extent.x),
                 std::clamp(visible.end().y, 0.0, extent.y)};
  const Point span = to - from;
  block_ = std::max({finestBlock, 1.0, std::sqrt(span.x * span.y / pixelBudget),
                     std::max(span.x, span.y) / kWidestImage});
  // Blocks keep their places in the plane, so the picture does not shimmer as it is panned.
  const Point first{std::floor(from.x / block_), std::floor(from.y / block_)};
  const auto blocksTo = [&](double end) { return std::ceil(end / block_ - 1e-6); };
  const Point count{std::max(blocksTo(to.x) - first.x, 0.0),
                    std::max(blocksTo(to.y) - first.y, 0.0)};
  box_ = {first * block_, count * block_};
  size_ = {static_cast<std::uint32_t>(count.x), static_cast<std::uint32_t>(count.y)};
  samples_ = std::min(samples, std::bit_ceil(static_cast<unsigned>(std::ceil(block_))));
  if (space.has(Capability::Tiles)) samples_ = std::max(samples_, 2U);
  sampler_ = Sampler(space, box_, {size_.width * samples_, size_.height * samples_});
  // Where a sample stands for many cells, its own walls would only add noise.
  const double detail = std::min(samples_ / block_, 1.0);
  std::ranges::transform(kCoverage, coverage_.begin(), [&](double cover) {
    return space.has(Capability::Tiles)
               ? 256
               : static_cast<std::uint32_t>(std::lerp(kMeanCoverage, cover, detail));
  });
  nextRow_ = 0;
  nextOnPath_ = 0;
  line_.resize(std::size_t{size_.width} * samples_);
  pixels_.clear();
  pixels_.reserve(std::size_t{size_.width} * size_.height);
}

void Overview::colourLine(std::span<const Cell> cells, const Maze& maze, const Painter& painter,
                          const Palette& palette) {
  // Fetching comes first and alone, so that the waits for memory overlap.
  const std::span<const U32> words = maze.words();
  const auto last = static_cast<Cell>(words.size()) - 1;
  std::ranges::transform(cells, line_.begin(),
                         [&](Cell cell) { return words[std::min(cell, last)]; });

  const Colour wall = palette[Palette::Wall];
  const Colour rock =
      maze.space().has(Capability::Tiles) ? wall : blend(wall, palette[Palette::Faint], 90);
  const Colour ground = palette[Palette::Ground];
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const CellState state(line_[i]);
    const Paint paint = painter.paint(std::min(cells[i], last), state);
    const Colour floor = blend(wall, paint.colour,
                               paint.kind == Paint::Dot ? 256 : coverage_[state.passages().size()]);
    const Colour colour = state.isOpen() || paint.kind != Paint::Plain ? floor : rock;
    line_[i] = cells[i] == kNoCell ? ground : colour;
  }

  if (!painter.hasTerrain() && !painter.hasBand() && !painter.hasOutline()) return;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] == kNoCell) continue;
    if (const U32 roughness = painter.roughness(cells[i]); roughness > 0) {
      const bool plain = painter.paint(cells[i], maze.at(cells[i])).kind == Paint::Plain;
      line_[i] = blend(line_[i], palette[Palette::Rough], 30 + roughness * (plain ? 14 : 6));
    }
    if (painter.isInBand(cells[i])) line_[i] = blend(line_[i], palette[Palette::Band], 70);
    if (painter.isOutside(cells[i])) line_[i] = painter.outside().value_or(ground);
  }
}

void Overview::paintRow(const Maze& maze, const Painter& painter, const Palette& palette) {
  const auto shift = static_cast<unsigned>(std::countr_zero(samples_));
  sums_.assign(size_.width, {});
  for (unsigned j = 0; j < samples_; ++j) {
    colourLine(sampler_.line(maze.space(), nextRow_ * samples_ + j), maze, painter, palette);
    for (std::size_t i = 0; i < line_.size(); ++i) {
      sums_[i >> shift].redBlue += line_[i] & 0xff00ff;
      sums_[i >> shift].green += line_[i] & 0xff00;
    }
  }
  pixels_.resize(pixels_.size() + size_.width);
  std::ranges::transform(sums_, std::span(pixels_).last(size_.width).begin(), [shift](Sum sum) {
    return (sum.redBlue >> 2 * shift & 0xff00ff) | (sum.green >> 2 * shift & 0xff00);
  });
  ++nextRow_;
}

bool Overview::paintSome(const Maze& maze, const Painter& painter, const PathLine& pathLine,
                         const Palette& palette, const Deadline& deadline) {
  constexpr std::uint32_t kSamplesPerLookAtTheClock = 4096;
  while (nextRow_ < size_.height) {
    for (std::size_t done = 0; done < kSamplesPerLookAtTheClock && nextRow_ < size_.height;
         done += 1 + line_.size() * samples_) {
      paintRow(maze, painter, palette);
    }
    if (deadline.passed()) return false;
  }
  do {
    laySomePathLine(maze.space(), pathLine, palette);
  } while (nextOnPath_ < pathLine.cells.size() && !deadline.passed());
  return nextOnPath_ >= pathLine.cells.size();
}

void Overview::laySomePathLine(const Space& space, const PathLine& pathLine,
                               const Palette& palette) {
  // A short path line is drawn thick to be seen, and a long one thin so as not to hide the maze.
  const double crossed = static_cast<double>(pathLine.cells.size()) / block_;
  const bool isShort = crossed * 30 < static_cast<double>(pixels_.size());
  if (!isShort && pathLine.kind == PathLine::Route) {  // Its marks show it well enough.
    nextOnPath_ = pathLine.cells.size();
    return;
  }
  const bool solved = pathLine.kind == PathLine::Solution;
  const Colour colour = palette[solved ? Palette::Path : Palette::Trail];
  const std::uint32_t brush = isShort ? 2 : 1;
  const std::uint32_t faint = solved ? 210 : 100;
  const auto dab = [&](std::size_t /*index*/, Point centre) {
    const Point at = (centre - box_.origin) * (1 / block_);
    const auto left = static_cast<std::uint32_t>(at.x);
    const auto top = static_cast<std::uint32_t>(at.y);
    for (std::uint32_t y = top; y < std::min(top + brush, size_.height); ++y) {
      for (std::uint32_t x = left; x < std::min(left + brush, size_.width); ++x) {
        Colour& pixel = pixels_[std::size_t{y} * size_.width + x];
        pixel = blend(pixel, colour, isShort ? 256 : faint);
      }
    }
  };
  nextOnPath_ = pathLine.forEachWithin(space, box_, static_cast<std::size_t>(block_), dab,
                                       nextOnPath_, kPathCellsPerSlice);
}

}  // namespace clew
