#include <gtest/gtest.h>

#include <algorithm>

#include "features/draw/stencil.hpp"
#include "features/draw/water_check.hpp"
#include "maze/editor.hpp"
#include "maze/key_cursor.hpp"
#include "maze/outline.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "space/compass.hpp"
#include "support/reading.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

Sketch blank(Shape shape) {
  const Size size =
      shape == Shape::Polar ? Size{9, 9} : Size{shape == Shape::Triangle ? 27U : 18U, 13};
  Drawing drawing(shape, size);
  const Cell last = drawing.space().cellCount() - 1;
  return {std::move(drawing), 0, last};
}

Sketch solid(Shape shape) {
  Sketch sketch = blank(shape);
  fill(sketch, {Pen::Wall}, centreOf(sketch.drawing.space(), 0));
  return sketch;
}

Graph graphOf(const Sketch& sketch) {
  Pane pane(PanePlan::of(clew::sceneOf(sketch), 0));
  pane.runTo({Carving, kEnd});
  return Graph(pane);
}

class OnShape : public testing::TestWithParam<Shape> {
 protected:
  Random random{"draw", Stream::Carving};
  double share() { return random.below(1000) / 1000.0; }
};

TEST_P(OnShape, SidesMeetTheirNeighboursAndCloseRoundEachCell) {
  const Space space = blank(GetParam()).drawing.space();
  for (Cell cell = 0; cell < space.cellCount(); ++cell) {
    Point sum{};
    for (const Port port : space.outlineOf(cell)) {
      const Segment side = segmentOf(space, cell, port);
      sum = sum + side.to - side.from;
      if (!space.ports(cell).has(port)) continue;
      const Segment other = segmentOf(space, space.neighbour(cell, port), space.back(cell, port));
      EXPECT_LT(lengthOf(side.from - other.to) + lengthOf(side.to - other.from), 1e-9);
    }
    EXPECT_LT(lengthOf(sum), 1e-9);
  }
}

TEST_P(OnShape, OneFastStrokeAcrossTheGridSealsItsSidesApart) {
  for (int round = 0; round < 40; ++round) {
    Editor editor(blank(GetParam()));
    const Space space = editor.sketch().drawing.space();
    const Point extent = extentOf(space);
    editor.press({Pen::Wall, round % 2 == 0 ? Pen::Free : Pen::Line},
                 {extent.x * (0.3 + 0.4 * share()), -1});
    editor.move({extent.x * (0.3 + 0.4 * share()), extent.y + 1});
    editor.release();
    const auto distances =
        graphOf(editor.sketch()).distancesFrom(cellNear(space, {0, extent.y / 2}));
    ASSERT_EQ(distances[cellNear(space, {extent.x, extent.y / 2})], kUnreachable)
        << "round " << round;
    ASSERT_GT(std::ranges::count_if(distances, [](double one) { return one != kUnreachable; }),
              space.cellCount() / 8);
  }
}

TEST_P(OnShape, OneFastStrokeOfTheEraserDigsACorridor) {
  for (int round = 0; round < 60; ++round) {
    Sketch sketch = solid(GetParam());
    const Space space = sketch.drawing.space();
    const Cell from =
        cellNear(space, extentOf(space) * Point{0.2 + 0.6 * share(), 0.2 + 0.6 * share()});
    const Cell to =
        cellNear(space, extentOf(space) * Point{0.2 + 0.6 * share(), 0.2 + 0.6 * share()});
    drag(sketch, {.tool = Pen::Erase, .digs = true}, centreOf(space, from), centreOf(space, to));
    ASSERT_LE(graphOf(sketch).distancesFrom(from)[to], 2 * space.distance(from, to) + 2)
        << "round " << round;
  }
}

TEST_P(OnShape, UndoAndRedoRetraceEveryStroke) {
  Editor editor(blank(GetParam()));
  const Point extent = extentOf(editor.sketch().drawing.space());
  std::vector<Sketch> states{editor.sketch()};
  for (int stroke = 0; stroke < 60; ++stroke) {
    editor.press({static_cast<Pen::Tool>(random.below(9)), static_cast<Pen::Mode>(random.below(3)),
                  1 + random.below(9), 1 + 2 * (stroke % 2)},
                 extent * Point{share(), share()});
    for (U32 moves = random.below(3); moves > 0; --moves)
      editor.move(extent * Point{1.4 * share() - 0.2, share()});
    random.percent(15) ? editor.cancel() : editor.release();
    ASSERT_TRUE(editor.sketch().drawing.isValid());
    if (editor.sketch() != states.back()) states.push_back(editor.sketch());
  }
  ASSERT_GT(states.size(), 15);
  for (std::size_t i = states.size(); i-- > 0; editor.undo()) ASSERT_EQ(editor.sketch(), states[i]);
  EXPECT_FALSE(editor.canUndo());
  for (std::size_t i = 0; i < states.size(); ++i, editor.redo())
    ASSERT_EQ(editor.sketch(), states[i]);
}

TEST_P(OnShape, TheKeyboardReachesEveryWall) {
  Sketch sketch = blank(GetParam());
  const Space space = sketch.drawing.space();
  std::vector<bool> reached(space.cellCount());
  for (std::vector<KeyCursor> cursors{KeyCursor(1)}; !cursors.empty();) {
    KeyCursor cursor = cursors.back();
    cursors.pop_back();
    if (reached[cursor.cell()]) continue;
    reached[cursor.cell()] = true;
    for (unsigned turns = 0; turns < kPortCount; ++turns, cursor.turn(space)) {
      const bool isOpen = sketch.drawing.isTiled()
                              ? sketch.drawing.isFloor(cursor.cell())
                              : sketch.drawing.passages(cursor.cell()).has(cursor.side());
      if (isOpen) click(sketch, {Pen::Wall}, cursor.target(sketch.drawing, {Pen::Wall}));
    }
    for (const Port way : kOrthogonal) cursors.emplace_back(cursor).move(space, way);
  }
  EXPECT_EQ(sketch, solid(GetParam()));
}

std::vector<Cell> floodOf(const Drawing& drawing, Cell source, Cell shunned) {
  std::vector<Cell> cells{source};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Port port : drawing.passages(cells[i])) {
      const Cell next = drawing.space().neighbour(cells[i], port);
      if ((i > 0 || next != shunned) && std::ranges::count(cells, next) == 0) cells.push_back(next);
    }
  }
  return cells;
}

bool isOnLoop(const Drawing& drawing, Cell cell) {
  bool found = false;
  for (const Port port : drawing.passages(cell)) {
    const Cell next = drawing.space().neighbour(cell, port);
    found = found || std::ranges::count(floodOf(drawing, cell, next), next) > 0;
  }
  return found;
}

TEST_P(OnShape, TheWaterTestFindsSealedRegionsAndLoops) {
  for (int round = 0; round < 3; ++round) {
    Sketch sketch = blank(GetParam());
    Drawing& drawing = sketch.drawing;
    const Space space = drawing.space();
    for (Cell cell = 1; cell < space.cellCount(); ++cell) {
      if (drawing.isTiled() && cell > 20 && random.percent(36))
        drawing.setTile(cell, Drawing::Tile::Rock);
      for (const Port port : drawing.isTiled() ? PortSet() : space.ports(cell))
        drawing.setWall(cell, port,
                        random.percent(10 * static_cast<int>(space.ports(cell).size())));
    }
    WaterCheck water(drawing, 0);
    while (!water.workSome(Deadline::in(-1))) continue;

    const std::vector<Cell> wet = floodOf(drawing, 0, kNoCell);
    U32 regions = 0;
    std::size_t ends = 0;
    for (Cell cell = 0; cell < space.cellCount(); ++cell) {
      WaterCheck::Finding expected =
          drawing.isFloor(cell) ? WaterCheck::Sealed : WaterCheck::NoFloor;
      if (std::ranges::count(wet, cell) > 0) {
        expected = isOnLoop(drawing, cell) ? WaterCheck::OnLoop : WaterCheck::Wet;
        ends += drawing.passages(cell).size();
      }
      if (expected == WaterCheck::Sealed &&
          std::ranges::min(floodOf(drawing, cell, kNoCell)) == cell)
        ++regions;
      ASSERT_EQ(water.findings()[cell], expected) << "cell " << cell;
    }
    EXPECT_EQ(water.sealedRegions(), regions);
    EXPECT_EQ(water.loops(), ends / 2 + 1 - wet.size());
  }
}

INSTANTIATE_TEST_SUITE_P(Draw, OnShape,
                         testing::Values(Shape::Square, Shape::Tile, Shape::Hex, Shape::Triangle,
                                         Shape::Polar));

/// A ring and a dot beside it, cut from a picture.
Drawing ringAndDot(Shape shape) {
  Drawing drawing(shape, shape == Shape::Polar ? Size{16, 16}
                                               : Size{shape == Shape::Tile ? 56U : 36U,
                                                      shape == Shape::Tile ? 36U : 20U});
  std::vector<std::uint8_t> rgba;
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 160; ++x) {
      const bool isInk =
          std::abs(std::hypot(x - 50, y - 50) - 32) < 13 || std::hypot(x - 135, y - 50) < 18;
      rgba.insert(rgba.end(), {0, 0, 0, static_cast<std::uint8_t>(isInk ? 255 : 0)});
    }
  }
  cutOutline(drawing, {{160, 100}, rgba, {}});
  return drawing;
}

std::vector<Case> drawable(std::vector<Case> cases) {
  std::erase_if(cases, [](const Case& one) { return !infoOf(one.shape).has(Capability::Regular); });
  return cases;
}

class InOutline : public testing::TestWithParam<Case> {};

TEST_P(InOutline, AGeneratorCarvesAllOfItAndNothingElse) {
  const auto [algorithm, shape, isGenerator] = GetParam();
  Drawing drawing = ringAndDot(shape);
  const auto linkTo = [&](const Drawing& outline) {
    return "gen=" + std::string(GetParam().algorithm->id) +
           "&drawing=" + SharedDrawing(outline).text();
  };
  EXPECT_PRED2(mentions, refusalOf([&] { sceneOf(linkTo(drawing)); }),
               algorithm->needsWholeGrid ? "whole grid" : "2 separate pieces");
  if (algorithm->needsWholeGrid) return;

  bridgePieces(drawing);
  const auto pane = solved(linkTo(drawing));
  std::size_t inside = 0;
  for (Cell cell = 0; cell < drawing.space().cellCount(); ++cell) {
    inside += drawing.isOutside(cell) ? 0U : 1U;
    ASSERT_FALSE(drawing.isOutside(cell) && pane->maze().isOpen(cell));
  }
  const Graph graph(*pane);
  EXPECT_TRUE(graph.isSymmetric() && graph.isTree());
  EXPECT_LT(inside, drawing.space().cellCount() * 3 / 4);
  EXPECT_GE(graph.openCells().size(), shape == Shape::Tile ? inside / 4 : inside);
  EXPECT_EQ(pane->outcome(), Outcome::Solved);

  Timeline timeline(sceneOf(linkTo(drawing)));
  goTo(timeline, 40);
  const std::vector<U32> early = snapshot(timeline);
  goTo(timeline, kEnd, kEnd);
  goTo(timeline, 40);
  EXPECT_EQ(snapshot(timeline), early);
}

INSTANTIATE_TEST_SUITE_P(Generators, InOutline, testing::ValuesIn(drawable(generatorCases())),
                         kCaseName);

class OnADrawing : public testing::TestWithParam<Case> {};

TEST_P(OnADrawing, ASolverCopesWithOpenGroundAndSealedRooms) {
  const Case& testCase = GetParam();
  Sketch sketch = sketchOf(*carved(testCase.link(1) + "&loops=100"));
  const Space space = sketch.drawing.space();
  for (const Port port : space.ports(sketch.goal))
    sketch.drawing.setOutside(space.neighbour(sketch.goal, port), true);
  Scene scene = clew::sceneOf(sketch);
  scene.panes[0].solver = Pick::withDefaults(*testCase.algorithm);
  Pane pane(PanePlan::of(scene, 0));
  pane.runTo({Solving, 20'000});
  EXPECT_TRUE(pane.outcome() == Outcome::NoPath ||
              (testCase.algorithm->mayGiveUp && pane.outcome() != Outcome::Solved));
}

INSTANTIATE_TEST_SUITE_P(Solvers, OnADrawing, testing::ValuesIn(drawable(solverCases())),
                         kCaseName);

}  // namespace
}  // namespace clew::test
