#include "features/inspect/layers.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "features/inspect/contours.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

Linework layersOn(const Pane& pane, const std::vector<Layer>& wanted, double cellSize) {
  Layers layers;
  for (const Layer layer : wanted) layers.add(layer);
  const Palette palette;
  return drawLayers({&pane,
                     layers,
                     {{0, 0}, extentOf(pane.space())},
                     cellSize,
                     &palette,
                     nullptr,
                     nullptr,
                     nullptr,
                     {}});
}

TEST(Contours, OfADistanceAreDiamondsRoundItsSource) {
  const auto pane = carved("problem=field&size=21x21");
  const auto distance = [](Point at) { return std::abs(at.x - 10.5) + std::abs(at.y - 10.5); };
  std::map<Cell, double> values;
  for (Cell cell = 0; cell < pane->space().cellCount(); ++cell)
    values[cell] = distance(centreOf(pane->space(), cell));
  double length = 0;
  for (const auto& [from, to, level] : contoursOf(pane->maze(), values, 4)) {
    if (level != 8) continue;
    EXPECT_DOUBLE_EQ(distance(from), 7.5);
    EXPECT_DOUBLE_EQ(distance(to), 7.5);
    length += lengthOf(to - from);
  }
  EXPECT_NEAR(length, 4 * 7.5 * std::sqrt(2), 1e-9);
}

TEST(Layers, NoNumberCoversAFrontiersDot) {
  Pane pane(PanePlan::of(sceneOf("problem=swamp&size=13x9&solve=astar:weight=1.5"), 0));
  pane.runTo({Solving, 20});
  for (const double cellSize : {16.0, 30.0, 60.0, 200.0}) {
    U32 beside = 0;
    for (const auto& label : layersOn(pane, {Layer::Numbers, Layer::Costs}, cellSize).labels) {
      const Cell cell = cellUnder(pane.space(), label.centre);
      ASSERT_NE(cell, kNoCell);
      if (pane.maze().markOf(cell) != Mark::Frontier) continue;
      ++beside;
      // Figures are 0.72 of their type's height.
      const double offset = std::abs((label.centre - centreOf(pane.space(), cell)).y);
      const bool isInCorner = std::abs((label.centre - centreOf(pane.space(), cell)).x) > 0.3;
      EXPECT_TRUE(isInCorner || offset - 0.36 * label.height >= 0.22)
          << label.text << " at " << cellSize;
    }
    EXPECT_GE(beside, 2 * pane.tally()[Tally::Frontier]);
  }
}

TEST(Layers, EachCellsCostIsWhatEnteringItAdds) {
  const auto pane = solved("problem=swamp&size=13x9&solve=bfs");
  std::map<Cell, int> costs;
  for (const auto& label : layersOn(*pane, {Layer::Costs}, 30).labels)
    costs[cellUnder(pane->space(), label.centre)] = std::stoi(label.text);
  int sum = 0;
  for (const Cell cell : pane->path().subspan(1)) sum += costs.at(cell);
  EXPECT_EQ(pane->length(), sum);
  EXPECT_GT(sum, pane->path().size());
}

}  // namespace
}  // namespace clew::test
