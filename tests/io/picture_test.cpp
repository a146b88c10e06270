#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "io/read/read.hpp"
#include "io/write/png.hpp"
#include "runtime/sketches.hpp"
#include "space/place_text.hpp"
#include "support/reading.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

using Rgba = std::array<std::uint8_t, 4>;
constexpr Rgba kBlack{0, 0, 0, 255};
constexpr Rgba kWhite{255, 255, 255, 255};

/// Paints a maze point by point, sharing nothing with the writers.
struct Painting {
  double pitch;
  /// Of a line. With 0, the walls are blocks.
  double thickness = 0;
  double margin = 0;
  Rgba wall = kBlack;
  Rgba paper = kWhite;
  int samples = 1;
  /// The width of the square that a pixel is the mean of.
  double blur = 1;
  int noise = 0;
  bool lacksLeftWall = false;
  bool hasSolution = false;
  bool hasCaption = false;
  /// Of the black lines between blocks.
  double rule = 0;
  /// Whether a bold E stands in some tiles of floor.
  std::function<bool(Point)> hasLetter = {};

  /// `tiles` is (2w+1) x (2h+1), and open at the top and the bottom.
  Rgba at(const Drawing& tiles, Point point) const {
    const Size size = tiles.space().size();
    const auto indexOf = [&](double along) {
      const double cell = std::floor(along / pitch);
      return thickness == 0 ? cell : 2 * cell + (along - cell * pitch < thickness ? 0 : 1);
    };
    if (hasCaption && point.y > 2 && point.y < 9 && static_cast<int>(point.x) % 7 < 3) return wall;
    const Point tile{indexOf(point.x - margin), indexOf(point.y - margin)};
    const Point within = (point - Point{margin, margin}) * (1 / pitch) - tile;
    const bool isOnGrid = point.x >= margin && point.y >= margin &&
                          point.x < margin + size.width * pitch + rule &&
                          point.y < margin + size.height * pitch + rule;
    if (isOnGrid && std::min(within.x, within.y) * pitch < rule && rule > 0) return kBlack;
    const bool isInLetter = std::abs(within.x - 0.5) < 0.22 && std::abs(within.y - 0.5) < 0.3 &&
                            (within.x < 0.45 || std::fmod(within.y - 0.2, 0.24) < 0.13);
    if (hasLetter && hasLetter(tile) && isInLetter) return kBlack;
    if (tile.x < (lacksLeftWall ? 1 : 0) || tile.y < 0 || tile.x >= size.width ||
        tile.y >= size.height)
      return paper;
    if (!tiles.isFloor(tiles.space().cellAt(
            {static_cast<std::uint32_t>(tile.x), static_cast<std::uint32_t>(tile.y)})))
      return wall;
    return hasSolution && std::abs(std::fmod(point.x - margin, pitch) - pitch / 2) < 1.5
               ? Rgba{220, 20, 20, 255}
               : paper;
  }

  Reading read(const Drawing& tiles) const {
    const auto pixelsFor = [&](std::uint32_t count) {
      return static_cast<std::uint32_t>(
          std::round(2 * margin + thickness + rule + pitch * (thickness == 0 ? count : count / 2)));
    };
    const Size size{pixelsFor(tiles.space().size().width), pixelsFor(tiles.space().size().height)};
    Random random("noise", Stream::Carving);
    std::vector<std::uint8_t> rgba;
    for (std::uint32_t i = 0; i < size.width * size.height; ++i) {
      std::array<int, 4> sums{};
      for (int sample = 0; sample < samples * samples; ++sample) {
        const std::div_t part = std::div(sample, samples);
        const std::uint32_t row = i / size.width;
        const Rgba colour =
            at(tiles, {i % size.width + 0.5 + blur * ((part.rem + 0.5) / samples - 0.5),
                       row + 0.5 + blur * ((part.quot + 0.5) / samples - 0.5)});
        for (std::size_t channel = 0; channel < 4; ++channel) sums[channel] += colour[channel];
      }
      const int shift = static_cast<int>(random.below(static_cast<U32>(2 * noise + 1))) - noise;
      for (const int sum : sums)
        rgba.push_back(static_cast<std::uint8_t>(
            std::clamp(sum / (samples * samples) + (rgba.size() % 4 < 3 ? shift : 0), 0, 255)));
    }
    return readPicture({size, rgba}).checked();
  }
};

void expectRead(const Painting& painting, int seed) {
  const std::string link =
      "size=13x9&loops=20&gen=" + std::string(seed % 2 == 0 ? "wilson" : "backtracker") +
      "&seed=" + std::to_string(seed);
  Sketch tiles = sketchOf(*carved(link + "&tiles=1"));
  tiles.start = 5;
  tiles.goal = 27 * 19 - 4;
  for (const Cell gap : {tiles.start, tiles.goal}) tiles.drawing.setTile(gap, Drawing::Tile::Floor);
  Sketch cells = sketchOf(*carved(link));
  cells.start = 2;
  cells.goal = 13 * 9 - 2;
  try {
    const Reading reading = painting.read(tiles.drawing);
    EXPECT_EQ(sketchIn(reading), painting.thickness == 0 ? tiles : cells)
        << reading.understood << ", pitch " << painting.pitch << ", thickness "
        << painting.thickness;
  } catch (const InputError& error) {
    ADD_FAILURE() << error.what() << " Seed " << seed << ", pitch " << painting.pitch
                  << ", thickness " << painting.thickness;
  }
}

TEST(Picture, BlocksAtAnyScale) {
  int seed = 0;
  for (const double pitch : {1.0, 1.7, 2.0, 2.3, 2.5, 3.0, 3.3, 4.0, 4.7, 7.5, 12.0}) {
    expectRead({.pitch = pitch}, ++seed);
    expectRead({.pitch = pitch, .margin = 9}, ++seed);
    if (pitch > 3) expectRead({.pitch = pitch, .margin = 6.4, .samples = 3, .noise = 30}, ++seed);
  }
}

TEST(Picture, ALargeMazeOfTinyTilesIsNoRuledGrid) {
  for (const std::uint32_t side : {60U, 101U, 150U, 256U, 400U}) {
    const Scene scene = sceneOf("tiles=1&gen=prim&size=" + sizeText(Shape::Square, {side, side}));
    const Drawing drawing = sketchIn(written(scene, "text")).drawing;
    const Size size = drawing.space().size();
    std::vector<std::uint8_t> rgba;
    for (Cell cell = 0; cell < drawing.space().cellCount(); ++cell) {
      const std::uint8_t level = drawing.isFloor(cell) ? 255 : 0;
      rgba.insert(rgba.end(), {level, level, level, 255});
    }
    EXPECT_EQ(sketchIn(readPicture({size, rgba})).drawing, drawing) << side;
  }
}

TEST(Picture, APixelATileEnlargedSmoothly) {
  int seed = 0;
  for (const double pitch : {2.0, 3.3, 5.0, 8.0})
    expectRead({.pitch = pitch, .samples = 8, .blur = pitch}, ++seed);
}

TEST(Picture, ThinWallsOfAnyWidth) {
  int seed = 0;
  for (const auto& [pitch, thickness] : std::vector<std::pair<double, double>>{
           {16, 2}, {4, 1}, {3, 1}, {11, 3}, {10, 1}, {13.7, 2}, {21.3, 4.5}}) {
    expectRead({.pitch = pitch, .thickness = thickness}, ++seed);
    expectRead({.pitch = pitch, .thickness = thickness, .margin = 11, .paper = {0, 0, 0, 0}},
               ++seed);
    if (pitch < 9) continue;
    expectRead({.pitch = pitch, .thickness = thickness, .margin = 7.3, .samples = 3, .noise = 25},
               ++seed);
    expectRead({.pitch = pitch, .thickness = thickness, .margin = 5, .lacksLeftWall = true},
               ++seed);
  }
}

TEST(Picture, ColoursCaptionsAndSolutionsAreNotWalls) {
  for (const double thickness : {0.0, 2.0}) {
    expectRead({.pitch = 12, .thickness = thickness, .hasSolution = true}, 1);
    expectRead({.pitch = 12, .thickness = thickness, .margin = 20, .hasCaption = true}, 2);
    expectRead({.pitch = 12,
                .thickness = thickness,
                .margin = 8,
                .wall = {10, 30, 140, 255},
                .paper = {250, 245, 225, 255}},
               3);
    expectRead({.pitch = 12,
                .thickness = thickness,
                .margin = 8,
                .wall = {33, 33, 222, 255},
                .paper = kBlack},
               6);
    expectRead({.pitch = 12, .thickness = thickness, .margin = 8, .wall = kWhite, .paper = kBlack},
               4);
    expectRead(
        {.pitch = 12, .thickness = thickness, .margin = 8, .wall = kWhite, .paper = {0, 0, 0, 0}},
        5);
  }
}

TEST(Picture, ColouredSquaresOnARuledGrid) {
  int seed = 0;
  for (const Rgba wall : {Rgba{144, 144, 144, 255},
                          {68, 114, 196, 255},
                          {211, 211, 211, 255},
                          {90, 90, 90, 255},
                          {170, 205, 235, 255},
                          kBlack}) {
    for (const auto& [pitch, rule, margin] :
         std::vector<std::array<double, 3>>{{12, 1, 0}, {20, 2, 20}, {17.4, 1.3, 6.5}, {30, 4, 45}})
      expectRead({.pitch = pitch,
                  .margin = margin,
                  .wall = wall,
                  .samples = pitch == 17.4 ? 2 : 1,
                  .noise = 4,
                  .rule = rule},
                 ++seed);
  }
}

TEST(Picture, BoldLettersAreNotWalls) {
  const auto inGaps = [](Point tile) { return tile == Point{5, 0} || tile == Point{23, 18}; };
  const auto inCells = [](Point tile) {
    return std::fmod(tile.x, 2) == 1 && std::fmod(tile.y, 2) == 1 && tile.x < 27 && tile.y < 19;
  };
  for (const double pitch : {14.0, 25.0}) {
    for (const double rule : {0.0, 1.0}) {
      expectRead({.pitch = pitch, .margin = 8, .rule = rule, .hasLetter = inGaps}, 1);
      expectRead({.pitch = pitch, .margin = 8, .rule = rule, .hasLetter = inCells}, 2);
    }
  }
}

TEST(Picture, WhatIsNoMazeIsRefused) {
  Random random("static", Stream::Carving);
  const std::vector<std::function<bool(int, int)>> figures{
      [](int /*x*/, int /*y*/) { return false; },
      [](int x, int y) { return std::hypot(x - 60, y - 60) < 45; },
      [](int x, int y) { return static_cast<int>(std::hypot(x - 60, y - 60)) % 9 < 2; },
      [](int x, int y) { return (x + y) % 14 < 3; },
      [&](int /*x*/, int /*y*/) { return random.coin(); }};
  const auto refusalFor = [](const std::function<int(int, int)>& levelAt) {
    std::vector<std::uint8_t> rgba;
    for (int i = 0; i < 120 * 120; ++i) {
      const auto level = static_cast<std::uint8_t>(levelAt(i % 120, i / 120));
      rgba.insert(rgba.end(), {level, level, level, 255});
    }
    return refusalOf([&] { readPicture({{120, 120}, rgba}).checked(); });
  };
  for (const auto& isInk : figures)
    EXPECT_PRED2(mentions, refusalFor([&](int x, int y) { return isInk(x, y) ? 0 : 255; }),
                 "not a maze");
  EXPECT_PRED2(mentions, refusalFor([](int x, int y) { return x + y; }), "only shades");
}

TEST(Picture, ADamagedOrOversizedFileIsRefused) {
  std::string png = written(sceneOf("size=5x5"), "png");
  EXPECT_PRED2(mentions, refusalOf([&] { readFile(png.substr(0, png.size() / 2)); }), "cut off");
  const std::string bmp = fixture("mazes/blocks.bmp");
  EXPECT_PRED2(mentions, refusalOf([&] { readFile(bmp.substr(0, bmp.size() - 200)); }), "cut off");
  png[17] = png[21] = 1;
  EXPECT_PRED2(mentions, refusalOf([&] { readFile(png); }), "64,000,000");
}

}  // namespace
}  // namespace clew::test
