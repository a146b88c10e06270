#include "clew/view/overview.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace clew {
namespace {

/// The widest texture that WebGL2 promises, less room for alignment.
constexpr double kWidestImage = 2044;

/// How much of a cell its corridor covers, out of 256, by its number of passages. It is a little
/// more than the truth, which keeps the colours alive.
constexpr std::array<std::uint32_t, 9> kCoverage{130, 160, 205, 240, 256, 256, 256, 256, 256};

}  // namespace

void Overview::plan(const Grid& grid, Box visible, double finestBlock, double pixelBudget,
                    unsigned samples) {
  const Point extent = extentOf(grid);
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
  samples_ = block_ == 1 ? 1 : samples;
  nextRow_ = 0;
  pixels_.resize(std::size_t{size_.width} * size_.height);
}

template <typename CellAt>
void Overview::paintRow(const Maze& maze, const Painter& painter, const Palette& palette,
                        CellAt cellAt) {
  const Grid& grid = maze.grid();
  const Colour wall = palette[Palette::Wall];
  const bool tiles = grid.shape() == Shape::Tile;
  const Colour rock = tiles ? wall : blend(wall, palette[Palette::Faint], 90);
  const auto colourOf = [&](Cell cell) {
    if (cell == kNoCell) return palette[Palette::Ground];
    const CellState state = maze.at(cell);
    const Paint paint = painter.paint(cell, state);
    Colour colour = paint.colour;
    if (paint.kind == Paint::Plain && !state.isOpen()) {
      colour = rock;
    } else if (!tiles && paint.kind != Paint::Dot) {
      colour = blend(wall, colour, kCoverage[state.passages().size()]);
    }
    if (const Word roughness = painter.roughness(cell); roughness > 0) {
      colour = blend(colour, palette[Palette::Rough],
                     30 + roughness * (paint.kind == Paint::Plain ? 14 : 6));
    }
    const bool inBand = painter.hasBand() && painter.isInBand(grid.placeOf(cell));
    return inBand ? blend(colour, palette[Palette::Band], 70) : colour;
  };

  const Point extent = extentOf(maze.grid());
  const double top = box_.origin.y + nextRow_ * block_;
  const double down = std::min(block_, extent.y - top) / samples_;
  const std::uint32_t share = 256 / (samples_ * samples_);
  const auto rowNoise = static_cast<std::uint32_t>(scramble(static_cast<std::uint64_t>(top) + 1));
  Colour* pixel = &pixels_[std::size_t{nextRow_} * size_.width];
  for (std::uint32_t x = 0; x < size_.width; ++x) {
    const double left = box_.origin.x + x * block_;
    const double across = std::min(block_, extent.x - left) / samples_;
    std::uint32_t noise = (rowNoise + static_cast<std::uint32_t>(left)) * 0x9e3779b1U;
    Colour redBlue = 0;
    Colour green = 0;
    for (unsigned j = 0; j < samples_; ++j) {
      for (unsigned i = 0; i < samples_; ++i) {
        noise = (noise ^ noise >> 15) * 0x85ebca6bU;
        const Point jitter = Point{1.0 * (noise >> 24), 1.0 * (noise >> 16 & 255)} * (1.0 / 256);
        const Colour colour =
            colourOf(cellAt({left + (i + jitter.x) * across, top + (j + jitter.y) * down}));
        redBlue += colour & 0xff00ff;
        green += colour & 0xff00;
      }
    }
    pixel[x] = (redBlue * share >> 8 & 0xff00ff) | (green * share >> 8 & 0xff00);
  }
}

bool Overview::paintSome(const Maze& maze, const Painter& painter, const Palette& palette,
                         const Deadline& deadline) {
  const Grid& grid = maze.grid();
  const std::uint32_t width = grid.size().width;
  while (nextRow_ < size_.height && size_.width > 0) {
    if (grid.shape() == Shape::Square || grid.shape() == Shape::Tile) {
      paintRow(maze, painter, palette, [width](Point point) {
        return static_cast<Cell>(static_cast<int>(point.y)) * width +
               static_cast<Cell>(static_cast<int>(point.x));
      });
    } else {
      paintRow(maze, painter, palette, [&grid](Point point) { return cellUnder(grid, point); });
    }
    if (++nextRow_ < size_.height && deadline.passed()) return false;
  }
  return true;
}

void Overview::layThread(const Grid& grid, const Thread& thread, const Palette& palette) {
  const Colour colour = palette[thread.isSolution ? Palette::Path : Palette::Trail];
  // A short thread is drawn thick to be seen, and a long one thin so as not to hide the maze.
  const double crossed = static_cast<double>(thread.cells.size()) / block_;
  const bool isShort = crossed * 60 < static_cast<double>(pixels_.size());
  const std::uint32_t brush = isShort ? 2 : 1;
  const std::uint32_t opacity = isShort ? 256 : (thread.isSolution ? 210 : 100);
  const auto stride = static_cast<std::size_t>(block_);
  thread.forEachWithin(grid, box_, stride, [&](std::size_t /*index*/, Point centre) {
    const Point at = (centre - box_.origin) * (1 / block_);
    const auto left = static_cast<std::uint32_t>(at.x);
    const auto top = static_cast<std::uint32_t>(at.y);
    for (std::uint32_t y = top; y < std::min(top + brush, size_.height); ++y) {
      for (std::uint32_t x = left; x < std::min(left + brush, size_.width); ++x) {
        Colour& pixel = pixels_[std::size_t{y} * size_.width + x];
        pixel = blend(pixel, colour, opacity);
      }
    }
  });
}

}  // namespace clew
