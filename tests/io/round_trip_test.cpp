#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "algorithms/generate/registry.hpp"
#include "base/packing.hpp"
#include "io/read/picture_file.hpp"
#include "io/write/export.hpp"
#include "io/write/losses.hpp"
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

/// Fields with rocks, of which some have no border and whole rows or columns empty at their edges.
std::vector<Scene> openFields(int count) {
  Random random("fields", Stream::Carving);
  std::vector<Scene> scenes;
  while (std::ssize(scenes) < count) {
    Drawing drawing(Shape::Tile, {5 + random.below(14), 4 + random.below(10)});
    const Space space = drawing.space();
    const U32 margin = random.below(3);
    const int density = static_cast<int>(random.below(45));
    for (Cell tile = 0; tile < space.cellCount(); ++tile) {
      const auto [x, y] = space.placeOf(tile);
      const bool isInside = y >= margin && x + margin < space.size().width && x >= margin / 2;
      if (isInside && random.percent(density)) drawing.setTile(tile, Drawing::Tile::Rock);
    }
    const std::array ends{random.below(space.cellCount()), random.below(space.cellCount())};
    for (const Cell end : ends) drawing.setTile(end, Drawing::Tile::Floor);
    scenes.push_back(clew::sceneOf({drawing, ends[0], ends[1]}));
  }
  return scenes;
}

/// With terrain, coins and enemies.
Scene furnished(const Scene& scene, Random& random) {
  Sketch sketch = expectedOf(scene);
  for (Cell cell = 0; cell < sketch.drawing.space().cellCount(); ++cell) {
    if (!sketch.drawing.isFloor(cell)) continue;
    if (random.percent(40)) sketch.drawing.setTerrain(cell, 1 + random.below(9));
    if (random.percent(4) && cell != sketch.start && cell != sketch.goal)
      (random.coin() ? sketch.drawing.coins : sketch.drawing.enemies).push_back(cell);
  }
  return clew::sceneOf(sketch);
}

/// What is left of a maze once a format has dropped what it says it will.
Sketch afterLosses(const Scene& scene, const Format& format) {
  Export what(scene, 0);
  const std::string losses = listed(lossesOf(format, what));
  Sketch sketch = expectedOf(scene, mentions(losses, "walls become tiles"));
  // A picture shows terrain and pieces to people, but Clew reads only its walls and ends.
  const bool isPicture = format.id == "png";
  if (isPicture || mentions(losses, "coins")) sketch.drawing.coins.clear();
  if (isPicture || mentions(losses, "enemies")) sketch.drawing.enemies.clear();
  const Space& space = sketch.drawing.space();
  const Sketch original = expectedOf(scene);
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    const Place place = space.placeOf(cell);
    const bool isWidened = space.size() != original.drawing.space().size();
    U32 cost = isWidened ? 1 : original.drawing.terrain(cell);
    if (isWidened && place.x % 2 == 1 && place.y % 2 == 1)
      cost = original.drawing.terrain(original.drawing.space().cellAt(placeAsCell(place)));
    sketch.drawing.setTerrain(
        cell, isPicture || mentions(losses, "terrain") || !sketch.drawing.isFloor(cell) ? 1 : cost);
  }
  return sketch;
}

class RoundTrip : public testing::TestWithParam<std::tuple<std::string, bool>> {};

TEST_P(RoundTrip, KeepsAllThatItDoesNotSayItLoses) {
  const auto& [id, withSolution] = GetParam();
  const Format& format = formatFor(id, Shape::Square);
  const int count = id == "png" ? 16 : 32;
  std::vector<Scene> scenes = openFields(2 * count);
  for (const ShapeInfo& info : kShapes) {
    if (info.meets(format.needs) &&
        info.has(id == "png" ? Capability::Compass : Capability::Regular))
      std::ranges::copy(scenesOn(info.shape, count), std::back_inserter(scenes));
  }
  Random random("furniture", Stream::Carving);
  for (const Scene& plain : scenes) {
    const Scene scene = random.percent(40) ? furnished(plain, random) : plain;
    const Sketch expected = format.holdsScene() ? expectedOf(scene) : afterLosses(scene, format);
    if (expected.start == expected.goal) continue;
    const std::uint32_t width =
        (scene.blueprint.size.width + 2) * (8 + scene.blueprint.size.height) + 3;
    const std::string file = written(scene, id, withSolution, width);
    try {
      const Reading reading = readFile(file).checked();
      EXPECT_EQ(sketchIn(reading), expected)
          << sceneToLink(scene) << ": " << reading.understood << '\n'
          << (id == "png" ? "" : file);
    } catch (const InputError& error) {
      ADD_FAILURE() << sceneToLink(scene) << ": " << error.what() << '\n'
                    << (id == "png" ? "" : file);
    }
  }
}

std::vector<std::string> readableFormats() {
  std::vector<std::string> ids = idsOf(formats());
  std::erase(ids, "svg");
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrip,
                         testing::Combine(testing::ValuesIn(readableFormats()), testing::Bool()));

TEST(RoundTrips, AGraphKeepsDiagonalsWaterAndOutlinesAndMayLackItsHeader) {
  Sketch pond = sketchIn("type octile\nheight 4\nwidth 4\nmap\n....\n....\nWWT.\n.W@.\n");
  Scene scene = clew::sceneOf(pond);
  scene.blueprint.diagonals = true;
  const Reading reading = readFile(written(scene, "graph"));
  EXPECT_EQ(sketchIn(reading), pond);
  EXPECT_EQ(reading.scene["diagonal"], true);

  Sketch cut = expectedOf(sceneOf("size=6x5&loops=100"));
  cut.drawing.setOutside(5, true);
  const auto hashOf = [](const Scene& any) { return Export(any, 0).pane().maze().hash(); };
  EXPECT_EQ(hashOf(sceneFromJson(readFile(written(clew::sceneOf(cut), "graph")).scene)),
            hashOf(clew::sceneOf(cut)));

  for (const char* link : {"size=7x4", "size=7x4&tiles=1", "shape=hex&size=7x4",
                           "shape=triangle&size=7x4", "shape=polar&size=4"}) {
    Json graph = parseJson(written(sceneOf(link), "graph"));
    for (const char* name : {"graph", "directed", "multigraph"}) graph.erase(name);
    EXPECT_EQ(hashOf(sceneFromJson(readFile(dumpJson(graph)).scene)), textOf(graph["hash"]))
        << link;
  }
}

TEST(Losses, AreNamedAndOnlyIfThereAreAny) {
  const auto lossesIn = [](const std::string& link, const char* format) {
    Export what(sceneOf(link), 0);
    return listed(lossesOf(anyFormatFor(format, Shape::Square), what));
  };
  EXPECT_EQ(lossesIn("size=9x9", "text"), "");
  EXPECT_EQ(lossesIn("size=9x9&tiles=1&terrain=1", "csv"), "");
  EXPECT_PRED2(
      mentions,
      lossesIn("size=9x9&tiles=1&terrain=1&diagonal=1&goals=3,3&caption=Hi&wall=ff0000", "text"),
      "leaves out the terrain, diagonal moves, all goals but the first, the caption and the "
      "colours");
  EXPECT_PRED2(mentions, lossesIn("size=9x9", "xlsx"), "walls become tiles");
  EXPECT_PRED2(mentions, lossesIn("size=1100x1000&gen=binary-tree", "graph"),
               "too large for Clew to read back");
  EXPECT_EQ(lossesIn("size=1100x1000&gen=binary-tree", "text"), "");
}

TEST(Artwork, TakesTheScenesStyleAndColoursUnlessItIsForPrint) {
  const Scene scene = sceneOf("size=5x5&style=block&wall=aa0000&floor=001122&path=00ff00");
  const std::string svg = written(scene, "svg", true);
  for (const char* part :
       {R"(stroke="#aa0000")", R"(fill="#001122")", R"(stroke="#00ff00")", R"(stroke-width="0.5")"})
    EXPECT_PRED2(mentions, svg, part);
  const std::string png = written(scene, "png");
  const DecodedPicture picture(png);
  EXPECT_EQ(Paper(picture.pixels()).at(0).packed(), 0x001122);
  Export what(scene, 0);
  what.look = Export::Look::Print;
  std::ostringstream plain;
  formatFor("svg", Shape::Square).write(plain, what);
  EXPECT_EQ(plain.str(), written(sceneOf("size=5x5"), "svg"));
}

TEST(MakeCode, TileZeroIsTransparentAndUnused) {
  const std::string code = written(sceneOf("size=2x1"), "makecode");
  EXPECT_PRED2(mentions, code,
               "tiles.setCurrentTilemap(tiles.createTilemap(hex`05000300"
               "0202020202"
               "0204010502"
               "0202020202`");
  EXPECT_PRED2(mentions, code,
               "[image.create(16, 16), sprites.dungeon.floorLight0, sprites.builtin.brick");
}

TEST(RoundTrips, ASceneFileAndALinkKeepEverything) {
  Random random("everything", Stream::Carving);
  for (const Case& generator : generatorCases()) {
    const Scene scene = sceneOf(generator.link(4) + "&loops=20&ends=farthest");
    for (const char* format : {"clew", "link"})
      EXPECT_EQ(sceneFromJson(readFile(written(scene, format)).scene), scene) << generator;
  }
  for (const ShapeInfo& info : kShapes) {
    if (!info.has(Capability::Regular)) continue;  // Only those can be drawn.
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

TEST(Artwork, AWeaveHasANeckForEachEndOfAPassageAndTwoMoreUnderEachBridge) {
  Export what(sceneOf("size=12x9&weave=90&loops=40"), 0);
  const Maze& maze = what.pane().maze();
  double necks = 2;  // The way in and the way out.
  double closed = -2;
  for (Cell cell = 0; cell < maze.space().cellCount(); ++cell) {
    closed += 4.0 - maze.passages(cell).size();
    for (const Port port : maze.passages(cell)) {
      const Point way =
          centreOf(maze.space(), maze.space().neighbour(cell, port)) - centreOf(maze.space(), cell);
      necks += lengthOf(way);
    }
  }
  const Artwork artwork = what.artwork();
  double drawn = 0;
  for (const Artwork::Path& path : artwork.layers.front().paths) {
    for (std::size_t i = 1; i < path.size(); ++i) drawn += lengthOf(path[i].at - path[i - 1].at);
  }
  EXPECT_NEAR(drawn, 0.38 * necks + 0.62 * closed, 1e-6);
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

}  // namespace
}  // namespace clew::test
