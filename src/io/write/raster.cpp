#include "io/write/raster.hpp"

#include <clew_stb_names.h>
#include <stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "io/write/png.hpp"
#include "io/write/wall_paths.hpp"

namespace clew {
namespace {

/// stb takes 16-bit coordinates, in these parts of a pixel.
constexpr double kSubpixels = 4;
constexpr std::uint32_t kLongestSide = 8000;
constexpr double kLeastScaleOfLines = 3;
constexpr double kLeastScaleOfGrid = 6;

double leastScale(const Artwork& artwork) {
  const auto walls = std::ranges::find(artwork.layers, "walls", &Artwork::Layer::id);
  return walls != artwork.layers.end() && walls->width > 0 ? kLeastScaleOfLines : 1;
}

std::uint32_t usualWidth(Box box, double least) {
  const double scale = std::clamp(std::floor(1600 / std::max(box.size.x, box.size.y)), least, 48.0);
  return static_cast<std::uint32_t>(std::ceil(scale * box.size.x));
}

/// `least` is the fewest pixels to a cell that will do.
Size sizeOf(Box box, double least, std::uint32_t width) {
  const double scale = std::floor(width / box.size.x);
  if (scale < least) {
    throw InputError("width",
                     "This maze needs a picture at least " +
                         withCommas(static_cast<std::uint64_t>(std::ceil(least * box.size.x))) +
                         " pixels wide.");
  }
  const double height = std::round(width + scale * (box.size.y - box.size.x));
  if (std::max<double>(width, height) > kLongestSide) {
    throw InputError("width", "That picture would be " + withCommas(width) + " x " +
                                  withCommas(static_cast<std::uint64_t>(height)) +
                                  " pixels, and the limit is " + withCommas(kLongestSide) +
                                  " each way.");
  }
  return {width, static_cast<std::uint32_t>(height)};
}

std::vector<Point> flattened(const Artwork::Path& path, Point hub) {
  std::vector<Point> points;
  for (const Artwork::Vertex& vertex : path) {
    if (vertex.byArc) {
      const Point from = points.back() - hub;
      const Point to = vertex.at - hub;
      const double angle = std::atan2(crossOf(from, to), from.x * to.x + from.y * to.y);
      const int pieces = static_cast<int>(std::abs(angle) * 12 * std::sqrt(lengthOf(from))) + 1;
      for (int i = 1; i < pieces; ++i) {
        const double part = angle * i / pieces;
        points.push_back(hub + from * std::cos(part) + Point{-from.y, from.x} * std::sin(part));
      }
    }
    points.push_back(vertex.at);
  }
  return points;
}

/// One layer as clockwise polygons, which may overlap.
class Outlines {
 public:
  Outlines(Point origin, double scale) : origin_(origin), scale_(scale) {}

  void fill(const std::vector<Point>& polygon) {
    for (const Point& point : polygon) {
      const Point at = (origin_ + point * scale_) * kSubpixels;
      vertices_.push_back(
          {static_cast<short>(std::lround(at.x)), static_cast<short>(std::lround(at.y)), 0, 0, 0, 0,
           static_cast<unsigned char>(&point == polygon.data() ? STBTT_vmove : STBTT_vline), 0});
    }
  }

  void stroke(const std::vector<Point>& line, double width, bool squareEnds) {
    for (std::size_t i = 0; i < line.size(); ++i) {
      const Point step = line[std::min(i + 1, line.size() - 1)] - line[i];
      const Point turn = i == 0 ? Point{} : line[i] - line[i - 1];
      const bool isSmooth = std::abs(crossOf(turn, step)) < 0.15 * lengthOf(turn) * lengthOf(step);
      if (!squareEnds && !isSmooth) fill(flattened(discAt(line[i], width / 2), {}));
      if (lengthOf(step) == 0) continue;
      const Point along = step * (width / 2 / lengthOf(step));
      const Point aside{-along.y, along.x};
      const Point from = line[i] - along * (squareEnds ? 1 : 0.1);
      const Point to = line[i + 1] + along * (squareEnds ? 1 : 0.1);
      fill({from - aside, to - aside, to + aside, from + aside});
    }
  }

  void paint(Size size, std::uint32_t colour, std::vector<std::uint8_t>& rgb) {
    std::vector<std::uint8_t> cover(rgb.size() / 3);
    stbtt__bitmap bitmap{static_cast<int>(size.width), static_cast<int>(size.height),
                         static_cast<int>(size.width), cover.data()};
    constexpr auto kScale = static_cast<float>(1 / kSubpixels);
    stbtt_Rasterize(&bitmap, 1, vertices_.data(), static_cast<int>(vertices_.size()), kScale,
                    kScale, 0, 0, 0, 0, 0, nullptr);
    for (std::size_t i = 0; i < cover.size(); ++i) {
      for (std::size_t channel = 0; cover[i] > 0 && channel < 3; ++channel) {
        std::uint8_t& value = rgb[3 * i + channel];
        value = static_cast<std::uint8_t>(
            (value * (255U - cover[i]) + (colour >> (16 - 8 * channel) & 255U) * cover[i]) / 255);
      }
    }
  }

 private:
  Point origin_;
  double scale_;
  std::vector<stbtt_vertex> vertices_;
};

}  // namespace

std::uint32_t usualWidth(const Artwork& artwork) {
  return usualWidth(artwork.box, leastScale(artwork));
}

void requirePngSize(const Space& space, std::optional<std::uint32_t> width) {
  const Box box = Artwork::boxOf(space);
  const double least =
      space.has(Capability::Tiles) || space.has(Capability::Graph) ? 1 : kLeastScaleOfLines;
  sizeOf(box, least, width.value_or(usualWidth(box, least)));
}

bool hasRoomForGrid(const Space& space, std::optional<std::uint32_t> width) {
  const Box box = Artwork::boxOf(space);
  return width.value_or(usualWidth(box, 1)) >= kLeastScaleOfGrid * box.size.x;
}

void writePng(std::ostream& out, const Artwork& artwork, std::uint32_t width) {
  const Box box = artwork.box;
  const Size size = sizeOf(box, leastScale(artwork), width);
  const double scale = std::floor(width / box.size.x);
  const double spare = std::floor((width - scale * box.size.x) / 2);
  std::vector<std::uint8_t> rgb(std::size_t{3} * size.width * size.height);
  for (std::size_t i = 0; i < rgb.size(); ++i)
    rgb[i] = static_cast<std::uint8_t>(artwork.paper >> (16 - 8 * (i % 3)));
  for (const Artwork::Layer& layer : artwork.layers) {
    if (layer.id == "grid" && scale < kLeastScaleOfGrid) continue;
    // A square wall is whole pixels thick, and an odd number must be centred on one to be sharp.
    const double pixels =
        layer.squareEnds ? std::max(std::round(layer.width * scale), 1.0) : layer.width * scale;
    const double shift = spare + (layer.squareEnds ? std::fmod(pixels, 2) / 2 : 0);
    Outlines outlines(Point{shift, shift} - box.origin * scale, scale);
    for (const Artwork::Path& path : layer.paths) {
      const std::vector<Point> points = flattened(path, artwork.hub);
      layer.width > 0 ? outlines.stroke(points, pixels / scale, layer.squareEnds)
                      : outlines.fill(points);
    }
    outlines.paint(size, layer.colour, rgb);
  }
  encodePng(out, size, rgb);
}

}  // namespace clew
