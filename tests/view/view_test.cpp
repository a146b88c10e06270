#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "algorithms/generate/registry.hpp"
#include "base/input_error.hpp"
#include "features/watch/previews.hpp"
#include "maze/spread.hpp"
#include "support/scenes.hpp"
#include "support/watching.hpp"

namespace clew::test {
namespace {

constexpr Box kViewport{{10, 20}, {400, 300}};

Palette distinctColours() {
  Palette palette;
  for (std::size_t role = 0; role < palette.colours.size(); ++role) {
    palette.colours[role] = static_cast<Colour>(scramble(role + 1)) & 0xffffff;
  }
  return palette;
}

TEST(Camera, FitsAnyMazeInsideItsViewport) {
  for (const Point extent : {Point{1, 1}, Point{32, 22}, Point{1, 900}, Point{4096, 4096}}) {
    const Box maze = Camera().project({kViewport, 1.25, extent}).toCanvas(Box{{0, 0}, extent});
    EXPECT_TRUE(kViewport.contains(maze.origin) && kViewport.contains(maze.end()));
    EXPECT_LT(lengthOf(maze.centre() - kViewport.centre()), 1);
  }
}

TEST(Camera, ZoomKeepsThePointUnderThePointer) {
  const Framing framing{kViewport, 1, {100, 80}};
  const Point pointer{150, 230};
  Camera camera;
  const Point world = camera.project(framing).toWorld(pointer);
  for (const double factor : {2.0, 3.0, 0.7, 1e9}) {
    camera.zoom(framing, factor, pointer);
    const double roundingGrown = camera.magnification();
    EXPECT_LT(lengthOf(camera.project(framing).toCanvas(world) - pointer), 1 + roundingGrown);
  }
  EXPECT_DOUBLE_EQ(camera.project(framing).scale.x, 240);
}

TEST_F(Watching, PanningOnePaneMovesBoth) {
  open("size=20x15&solve=bfs,dfs&step=end");
  const Point before = onCanvas(0, {3, 3});
  gestures().press(Gestures::kMouse, {600, 150});
  gestures().move(Gestures::kMouse, {640, 120});
  gestures().release(Gestures::kMouse);
  gestures().move(Gestures::kMouse, {700, 200});
  EXPECT_EQ(onCanvas(0, {3, 3}) - before, (Point{40, -30}));
}

TEST_F(Watching, APinchZoomsByTheSpreadOfTheFingers) {
  open("size=20x15&solve=bfs,dfs&step=end");
  gestures().press(1, {180, 150});
  gestures().press(2, {220, 150});
  gestures().move(1, {140, 150});
  gestures().move(2, {260, 150});
  EXPECT_DOUBLE_EQ(settle()["zoom"].get<double>(), 3);
}

TEST_F(Watching, DraggingTheGoalSolvesAgainWhileItIsHeld) {
  open("size=20x15&solve=bfs,dfs&step=end");
  gestures().press(Gestures::kMouse, onCanvas(1, {19.5, 14.5}));
  gestures().move(Gestures::kMouse, onCanvas(1, {4.5, 6.5}));
  const Json state = settle();
  EXPECT_EQ(state["panes"][0]["length"], solved("size=20x15&goal=4,6")->length().value_or(-1));
  EXPECT_EQ(watch().takeEvents(false).at(0)["dragged"]["dragging"], true);

  gestures().move(Gestures::kMouse, {5000, -5000});
  settle();
  gestures().release(Gestures::kMouse);
  settle();
  const Json report = watch().takeEvents(false).at(0)["dragged"];
  EXPECT_EQ(report["dragging"], false);
  EXPECT_EQ(report["scene"]["goal"], "19,0");
  EXPECT_TRUE(watch().takeEvents(false).empty());
}

TEST_F(Watching, ADragThatEndsWithinAFrameMovesItsMarkerAllTheWay) {
  open("size=20x15&step=end");
  gestures().press(Gestures::kMouse, onCanvas(0, {0.5, 0.5}));
  gestures().move(Gestures::kMouse, onCanvas(0, {4.5, 6.5}));
  gestures().release(Gestures::kMouse);
  EXPECT_EQ(settle()["panes"][0]["start"], "4,6");
  EXPECT_EQ(watch().takeEvents(false).at(0)["dragged"]["dragging"], false);

  gestures().press(7, onCanvas(0, {4.5, 6.5}));
  gestures().move(7, onCanvas(0, {8.5, 6.5}));
  settle();
  gestures().move(7, onCanvas(0, {12.5, 9.5}));
  gestures().release(7);
  EXPECT_EQ(settle()["panes"][0]["start"], "12,9");
}

TEST_F(Watching, AFloodIsFromTheStartOrFromTheScenesCell) {
  const auto depthAt = [&](Place place) {
    const Lens::View view = watch().screen().lens().viewOf(watch().timeline(), 0);
    return view.spread->depth(watch().timeline().pane(0).space().cellAt(place));
  };
  send("watch", "stillness", {{"still", true}});
  open("size=20x15&lens=flood&step=end");
  EXPECT_EQ(depthAt({0, 0}), 0);
  const U32 apart = depthAt({3, 4});
  const auto [x, y] = onCanvas(0, {3.5, 4.5});
  EXPECT_EQ(send("watch", "placeAt", {{"x", x}, {"y", y}}), "3,4");
  open("size=20x15&lens=flood&flood=3,4&step=end");
  EXPECT_EQ(depthAt({3, 4}), 0);
  EXPECT_EQ(depthAt({0, 0}), apart);
}

TEST_F(Watching, ARefusedSceneChangesNothing) {
  const Json before = open("size=20x15&solve=bfs,dfs&step=333");
  EXPECT_THROW(open("size=9x9&step=soon"), InputError);
  EXPECT_EQ(settle()["panes"], before["panes"]);
}

TEST_F(Watching, APausedSceneNeedsNoMoreWork) {
  open("size=300x300&solve=bfs,dfs&step=5");
  while (watch().hasBackgroundWork()) watch().workSome(Deadline::never());
  EXPECT_FALSE(watch().frame(1, {}, Deadline::never()));
  EXPECT_FALSE(watch().wantsFrames());
}

TEST(PathLine, FollowsPassagesAndIsTheSameFromAnyTracer) {
  for (const Case& solver : solverCases()) {
    Timeline timeline(sceneOf(solver.link(5) + "&loops=60"));
    PathLineTracer tracer;
    Random random("threads", Stream::Carving);
    for (int jump = 0; jump < 40; ++jump) {
      timeline.seek({Solving, random.below(70)}, Deadline::never(), 100);
      const Pane& pane = timeline.pane(0);
      PathLineTracer fresh;
      const PathLine pathLine = tracer.trace(pane);
      ASSERT_TRUE(std::ranges::equal(pathLine.cells, fresh.trace(pane).cells)) << solver;
      for (std::size_t i = 1; i < pathLine.cells.size(); ++i) {
        const Port port = pane.maze().space().towards(pathLine.cells[i - 1], pathLine.cells[i]);
        ASSERT_TRUE(waysAt(pane.maze(), pathLine.cells[i - 1]).has(port)) << solver;
      }
    }
  }
}

TEST(PathLine, ALongTrailIsTracedInStretches) {
  Timeline timeline(sceneOf("size=30000x1&solve=bfs"));
  timeline.seek({Solving, 29'000}, Deadline::never(), 0);
  PathLineTracer tracer;
  EXPECT_EQ(tracer.trace(timeline.pane(0)).cells.size(), PathLineTracer::kCellsPerStretch);
  while (!tracer.isWhole()) tracer.traceFurther(timeline.pane(0).maze());
  EXPECT_EQ(tracer.trace(timeline.pane(0)).cells.size(), 29'000);
}

TEST(Sampler, FindsTheCellUnderEachPointOrOneBesideIt) {
  for (const ShapeInfo& info : kShapes) {
    if (!info.has(Capability::Regular)) continue;  // The others are drawn as meshes.
    const Space space(info.shape, {700, 700});
    const Box box{extentOf(space) * 0.03, extentOf(space) * 0.9};
    Sampler sampler(space, box, {90, 70});
    for (std::uint32_t y = 0; y < 70; ++y) {
      const std::span<const Cell> cells = sampler.line(space, y);
      for (std::uint32_t x = 0; x < 90; ++x) {
        const Point point = box.origin + box.size * Point{(x + 0.5) / 90, (y + 0.5) / 70};
        ASSERT_EQ(cells[x] == kNoCell, cellUnder(space, point) == kNoCell) << info.id;
        if (cells[x] == kNoCell) continue;
        ASSERT_LT(lengthOf(centreOf(space, cells[x]) - point), 2.2) << info.id;
      }
    }
  }
}

TEST(CloseUp, HoldsEveryVisibleCellAndItsPathLineOnEveryRegularShape) {
  for (const Case& solver : solverCases()) {
    if (solver.algorithm->id != "bfs" || !infoOf(solver.shape).has(Capability::Regular)) continue;
    Timeline timeline(
        sceneOf(solver.link(1) + (solver.shape == Shape::Polar ? "&size=40" : "&size=80x70")));
    goTo(timeline, kEnd);
    const Pane& pane = timeline.pane(0);
    const Space& space = pane.maze().space();
    const Painter painter(timeline, pane, distinctColours());
    Random random("windows", Stream::Carving);
    for (int round = 0; round < 25; ++round) {
      const Box visible{{random.below(80) - 8.0, random.below(80) - 8.0}, {14, 9}};
      CloseUp closeUp;
      closeUp.gather(pane.maze(), visible, painter, {pane.path(), PathLine::Solution});
      EXPECT_LE(closeUp.texels().size(), 2 * CloseUp::kTextureWidth) << solver;
      for (Cell cell = 0; cell < space.cellCount(); ++cell) {
        if (!visible.contains(centreOf(space, cell))) continue;
        const CloseUp::Texel* texel = closeUp.find(space, cell);
        ASSERT_NE(texel, nullptr) << solver;
        ASSERT_EQ(CellState(texel->state).passages(), pane.maze().passages(cell));
        const bool onPathLine = (texel->state >> CloseUp::Texel::kPathLineShift & 255) != 0;
        ASSERT_EQ(onPathLine, std::ranges::count(pane.path(), cell) == 1) << solver;
      }
    }
  }
}

TEST(Previews, EveryGeneratorHasOneThatMoves) {
  Previews previews;
  const Palette palette = distinctColours();
  for (const Algorithm& generator : generators()) {
    const auto copy = [&](double share) {
      const std::span<const Colour> pixels =
          previews.paint(std::string(generator.id), share, palette);
      return std::vector(pixels.begin(), pixels.end());
    };
    const std::vector<Colour> early = copy(0.2);
    EXPECT_NE(copy(1), early) << generator.id;
    EXPECT_EQ(copy(0.2), early) << generator.id;
  }
}

TEST(Overview, ShowsTheWholePathWithinItsBudget) {
  const auto pane = solved("size=400x300&gen=kruskal");
  Timeline timeline(sceneOf("size=400x300&gen=kruskal"));
  goTo(timeline, kEnd);
  const Palette palette = distinctColours();
  Overview overview;
  overview.plan(pane->space(), {{-50, -50}, {600, 600}}, 1, 30'000, 2);
  const Painter painter(timeline, *pane, palette);
  while (!overview.paintSome(pane->maze(), painter, {pane->path(), PathLine::Solution}, palette,
                             Deadline::in(-1)))
    continue;
  ASSERT_EQ(overview.size(), (Size{200, 150}));
  for (std::size_t i = 0; i < pane->path().size(); i += 2) {
    const Place place = pane->space().placeOf(pane->path()[i]);
    const Colour pixel = overview.pixels()[place.y / 2 * 200 + place.x / 2];
    ASSERT_NEAR(pixel & 255, palette[Palette::Path] & 255, 50);
  }
}

TEST(Overview, ALatticeOfTilesShowsNoMoire) {
  Timeline timeline(sceneOf("size=300x300&gen=kruskal&tiles=1"));
  timeline.seek({Solving, 0}, Deadline::never(), 0);
  const Maze& maze = timeline.pane(0).maze();
  Palette palette;
  palette.colours[Palette::Floor] = 255;
  const Painter painter(timeline, timeline.pane(0), palette);
  for (const double block : {1.0, 1.9, 2.0, 2.1, 3.9}) {
    Overview overview;
    overview.plan(maze.space(), {{10, 10}, {580, 580}}, block, 1e6, 1);
    ASSERT_TRUE(overview.paintSome(maze, painter, {}, palette, Deadline::never()));
    // Half of all tiles are floor. A beat would make some columns mostly rock and others floor.
    const auto [width, height] = overview.size();
    for (std::uint32_t x = 0; x < width; ++x) {
      double sum = 0;
      for (std::uint32_t y = 0; y < height; ++y) sum += overview.pixels()[y * width + x];
      ASSERT_NEAR(sum / height, 127, 20) << "column " << x << " with blocks of " << block;
    }
  }
}

}  // namespace
}  // namespace clew::test
