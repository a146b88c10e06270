#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "algorithms/generate/registry.hpp"
#include "base/packing.hpp"
#include "io/write/export.hpp"
#include "io/write/worksheet.hpp"
#include "runtime/sketches.hpp"
#include "scene/drawing_text.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "support/reading.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// Seeded scenes of one shape, with every generator and a spread of sizes.
std::vector<Scene> scenesOn(Shape shape, int count) {
  Random random(infoOf(shape).id, Stream::Carving);
  std::vector<Case> cases = generatorCases();
  std::erase_if(cases, [&](const Case& one) { return one.shape != shape; });
  std::vector<Scene> scenes;
  for (int i = 0; i < count; ++i) {
    const U32 least = shape == Shape::Tile ? 14 : 2;
    const std::string size = sizeText(shape, {least + random.below(12), least + random.below(9)});
    scenes.push_back(sceneOf(cases[static_cast<std::size_t>(i) % cases.size()].link(i) +
                             "&size=" + size + "&loops=" + std::to_string(random.below(3) * 30) +
                             (i % 3 == 0 ? "&ends=farthest" : "")));
  }
  return scenes;
}

Sketch expectedOf(Scene scene, bool asTiles = false) {
  Sketch sketch = Export(scene, 0).sketch();
  if (!asTiles || sketch.drawing.isTiled()) return sketch;
  scene.blueprint.asTiles = true;
  const Space& space = sketch.drawing.space();
  scene.ends = {EndsRule::ByHand, placeAsTile(space.placeOf(sketch.start)),
                placeAsTile(space.placeOf(sketch.goal))};
  return Export(scene, 0).sketch();
}

class RoundTrip : public testing::TestWithParam<std::tuple<std::string, bool>> {};

TEST_P(RoundTrip, KeepsWallsAndEnds) {
  const auto& [format, withSolution] = GetParam();
  for (const Shape shape : {Shape::Square, Shape::Tile}) {
    for (const Scene& scene : scenesOn(shape, format == "png" ? 16 : 32)) {
      const Sketch expected = expectedOf(scene, format == "csv" || format == "makecode");
      if (expected.start == expected.goal) continue;
      const std::uint32_t width =
          (scene.blueprint.size.width + 2) * (8 + scene.blueprint.size.height) + 3;
      const Reading reading = readFile(written(scene, format, withSolution, width));
      EXPECT_EQ(sketchIn(reading), expected) << sceneToLink(scene) << ": " << reading.understood;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip,
                         testing::Combine(testing::Values("text", "csv", "makecode", "png"),
                                          testing::Bool()));

TEST(RoundTrips, ASceneFileAndALinkKeepEverything) {
  Random random("everything", Stream::Carving);
  for (const ShapeInfo& info : kShapes) {
    for (const Scene& generated : scenesOn(info.shape, 6)) {
      Sketch sketch = expectedOf(generated);
      for (Cell cell = 0; cell < sketch.drawing.space().cellCount(); ++cell) {
        sketch.drawing.setTerrain(cell, 1 + random.below(9));
        sketch.drawing.setOutside(cell, random.percent(5));
        if (random.percent(8))
          (random.coin() ? sketch.drawing.coins : sketch.drawing.enemies).push_back(cell);
      }
      Scene scene = clew::sceneOf(sketch);
      scene.appearance.style = Style::Thin;
      EXPECT_EQ(drawingFromText(drawingToText(sketch.drawing)), sketch.drawing);
      for (const char* format : {"clew", "link"})
        EXPECT_EQ(sceneFromJson(readFile(written(scene, format)).scene), scene);
    }
  }
}

TEST(Drawings, ALargeOneStaysOutOfItsLink) {
  const Scene scene = clew::sceneOf(expectedOf(sceneOf("size=400x400")));
  EXPECT_FALSE(fitsInLink(scene));
  EXPECT_LT(sceneToLink(scene).size(), 200);
  EXPECT_PRED2(mentions, refusalOf([&] { sceneOf(sceneToLink(scene)); }), "scene file");
}

TEST(Drawings, DamagedTextIsRefused) {
  const std::string text = drawingToText(expectedOf(sceneOf("size=9x9")).drawing);
  const auto refusal = [](const std::string& drawing) {
    return refusalOf([&] { sceneOf("drawing=" + drawing); });
  };
  EXPECT_PRED2(mentions, refusal(text.substr(0, text.size() - 9)), "cut off");
  EXPECT_PRED2(mentions, refusal(text + "!"), "damaged");
  EXPECT_PRED2(mentions, refusal(text + "&size=8x8"), "9x9");
  EXPECT_PRED2(mentions, refusal(packBytes(std::string("\0\0\0\0\0\1\0\0\0\1\0\0", 12))),
               "16,777,216");
  EXPECT_PRED2(
      mentions,
      refusal(packBytes(std::string("\0\0\0\0\0\0\0\1\0\0\0\1", 12) + std::string(1 << 20, '\0'))),
      "more cells");
}

/// A wall inside the maze is met from both sides, and each end on the border opens one side.
double lengthOfWalls(Export& what, const auto& measure) {
  const Maze& maze = what.pane().maze();
  double expected = 0;
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    for (const Port port : maze.space().outlineOf(cell) - maze.passages(cell)) {
      const Segment side = segmentOf(maze.space(), cell, port);
      const bool isOpening = (cell == what.sketch().start || cell == what.sketch().goal) &&
                             maze.space().outward(cell) == port;
      if (!isOpening)
        expected +=
            measure(side.from, side.to, side.isArc) / (maze.space().ports(cell).has(port) ? 2 : 1);
    }
  }
  return expected;
}

TEST(Artwork, WallsAreMergedAndAllThere) {
  for (const Shape shape : {Shape::Square, Shape::Hex, Shape::Triangle, Shape::Polar}) {
    for (const Scene& scene : scenesOn(shape, 5)) {
      Export what(scene, 0);
      const Artwork artwork = what.artwork();
      const auto measure = [&](Point from, Point to, bool isArc) {
        const double radius = lengthOf(from - artwork.hub);
        return isArc ? 2 * radius * std::asin(lengthOf(to - from) / 2 / radius)
                     : lengthOf(to - from);
      };
      const double expected = lengthOfWalls(what, measure);
      double drawn = 0;
      std::set<std::tuple<long, long, long>> straightEnds;
      for (const Artwork::Path& path : artwork.layers.front().paths) {
        for (std::size_t i = 1; i < path.size(); ++i) {
          drawn += measure(path[i - 1].at, path[i].at, path[i].byArc);
          const long slope = std::lround(turnOf(path[i].at - path[i - 1].at) * 7200) % 3600;
          for (const Point end : {path[i - 1].at, path[i].at}) {
            EXPECT_TRUE(
                path[i].byArc ||
                straightEnds.emplace(std::lround(end.x * 101), std::lround(end.y * 101), slope)
                    .second)
                << "a wall is cut in two";
          }
        }
      }
      EXPECT_NEAR(drawn, expected, 1e-6) << sceneToLink(scene);
    }
  }
}

TEST(Tiled, LayersHoldTheMaze) {
  const Scene scene = sceneOf("size=7x4");
  const Json map = parseJson(written(scene, "tiled", true));
  const Sketch tiles = expectedOf(scene, true);
  ASSERT_EQ(map["width"], 15);
  ASSERT_EQ(map["layers"][1]["name"], "walls");
  for (Cell tile = 0; tile < 15 * 9; ++tile)
    EXPECT_EQ(map["layers"][1]["data"][tile] == 0, tiles.drawing.isFloor(tile));
  const Json& solution = map["layers"][2]["data"];
  EXPECT_EQ(std::ranges::count_if(solution, [](const Json& id) { return id != 0; }) + 1,
            2 * solved("size=7x4")->length().value_or(0));
  EXPECT_EQ(map["layers"][3]["objects"][1]["x"], 13 * 16);
}

TEST(Export, WhatAFormatCannotHoldIsRefused) {
  EXPECT_PRED2(mentions, refusalOf([] { written(sceneOf("shape=hex"), "csv"); }),
               "only square and tile");
  EXPECT_PRED2(mentions, refusalOf([] { written(sceneOf("size=128x5"), "makecode"); }), "255");
  EXPECT_PRED2(mentions, refusalOf([] { written(sceneOf("size=98x5"), "png", false, 200); }),
               "at least 300 pixels");
}

TEST(Worksheet, DifficultiesDoNotOverlapAndSeedsDoNotRepeat) {
  U32 hardestBefore = 0;
  for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
    SeedRun run(sceneOf("size=14x14"), difficulty);
    std::set<std::string> seeds;
    std::vector<U32> efforts;
    for (int i = 0; i < 15; ++i) {
      const Scene scene = run.next();
      seeds.insert(scene.blueprint.seed);
      efforts.push_back(effortOf(scene).value_or(0));
    }
    EXPECT_EQ(seeds.size(), 15);
    EXPECT_GE(std::ranges::min(efforts), hardestBefore);
    EXPECT_GT(std::ranges::max(efforts), std::ranges::min(efforts));
    hardestBefore = std::ranges::max(efforts);
  }
}

}  // namespace
}  // namespace clew::test
