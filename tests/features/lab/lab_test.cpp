#include "api/page/features.hpp"
#include "features/lab/results.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/input_error.hpp"
#include "space/compass.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"
#include "view/tree_layout.hpp"

namespace clew::test {
namespace {

Statistics surveyed(const Maze& maze, Cell start, Cell goal) {
  Survey survey(maze.space(), start, goal);
  while (!survey.takeSome(maze)) continue;
  return survey.statistics();
}

Maze mazeOf(Shape shape, Size size, std::initializer_list<std::pair<Cell, Cell>> passages) {
  Maze maze{Space(shape, size)};
  while (!maze.zeroSome()) continue;
  for (const auto& [from, to] : passages) maze.carve(from, maze.space().towards(from, to));
  return maze;
}

TEST(Survey, MatchesMazesWorkedByHand) {
  //  0-1-2
  //  |   |
  //  3-4 5
  //  |   |
  //  6-7 8
  Maze maze = mazeOf(Shape::Square, {3, 3},
                     {{0, 1}, {1, 2}, {2, 5}, {5, 8}, {0, 3}, {3, 4}, {3, 6}, {6, 7}});
  EXPECT_EQ(surveyed(maze, 7, 8), (Statistics{.cells = 9,
                                              .deadEnds = 3,
                                              .junctions = 1,
                                              .straights = 2,
                                              .turns = 3,
                                              .loops = 0,
                                              .longest = 7,
                                              .solution = 7,
                                              .decisions = 1}));
  maze.carve(4, kEast);
  EXPECT_EQ(surveyed(maze, 0, 8), (Statistics{.cells = 9,
                                              .deadEnds = 2,
                                              .junctions = 2,
                                              .straights = 2,
                                              .turns = 3,
                                              .loops = 1,
                                              .longest = 5,
                                              .solution = 4,
                                              .decisions = 2}));

  // Odd rows of hexagons are shifted right, so 0, 2, 5 is a straight line and 2, 5, 4 is not.
  const Maze hexagons = mazeOf(Shape::Hex, {2, 3}, {{0, 2}, {2, 5}, {5, 4}});
  EXPECT_EQ(surveyed(hexagons, 0, 1),
            (Statistics{.cells = 4, .deadEnds = 2, .straights = 1, .turns = 1, .longest = 3}));
}

TEST(Survey, AgreesWithTheReferenceOnEveryGeneratorAndShape) {
  for (const Case& generator : generatorCases()) {
    const auto pane = carved(generator.link(2));
    const Graph graph(*pane);
    const Cell start = pane->tally()[Tally::Start];
    const Statistics found = surveyed(pane->maze(), start, pane->tally()[Tally::Goal]);
    EXPECT_EQ(found.deadEnds, graph.deadEnds()) << generator;
    EXPECT_EQ(found.solution, graph.distancesFrom(start)[pane->tally()[Tally::Goal]]) << generator;
    EXPECT_EQ(found.loops == 0, graph.isTree()) << generator;
    EXPECT_EQ(found.deadEnds + found.junctions + found.straights + found.turns,
              graph.openCells().size())
        << generator;
  }
}

TEST(TreeLayout, HangsEachCellAtItsDepthAndDrawsEachPassageOnce) {
  const auto pane = carved("size=12x9&loops=30");
  Spread spread(pane->space(), 0);
  while (!spread.growSome(pane->maze())) continue;
  const TreeLayout tree(pane->maze(), spread, 107);
  EXPECT_EQ(tree.count(), pane->maze().openings());
  const std::vector<double> distances = Graph(*pane).distancesFrom(0);
  for (Cell cell = 0; cell < 108; ++cell) {
    EXPECT_EQ(tree.placeOf(pane->space(), cell, 0), centreOf(pane->space(), cell));
    EXPECT_NEAR(tree.placeOf(pane->space(), cell, 1).y,
                0.5 + 8 * distances[cell] / std::ranges::max(distances), 1e-9);
  }
}

TEST(Lab, AConfidenceIntervalMatchesTheTables) {
  // The standard deviations are 1 and 3.028, and Student's t is 4.303 and 2.262.
  EXPECT_NEAR(estimate(std::vector<double>{1, 2, 3}).margin.value_or(0), 2.484, 0.001);
  const Estimate ten = estimate(std::vector<double>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  EXPECT_EQ(ten.mean, 4.5);
  EXPECT_NEAR(ten.margin.value_or(0), 2.166, 0.005);
  EXPECT_FALSE(estimate(std::vector<double>{1}).margin);
}

struct LabModule {
  Json send(std::string_view name, const Json& details = Json::object()) const {
    return workspace->commands().run("lab", name, details);
  }
  std::unique_ptr<WholeWorkspace> workspace = std::make_unique<WholeWorkspace>();
};

/// Runs an experiment in batches of some size, which arrive last first.
LabModule runInBatches(const std::string& link, std::size_t batch) {
  LabModule page;
  LabModule worker;
  const std::size_t mazes = page.send("plan", {{"link", link}})["mazes"];
  worker.send("plan", {{"link", link}});
  for (std::size_t end = mazes; end > 0; end -= std::min(end, batch)) {
    const std::size_t first = end - std::min(end, batch);
    const Json trials = worker.send("run", {{"first", first}, {"count", end - first}});
    page.send("add", {{"first", first}, {"trials", trials}});
  }
  return page;
}

TEST(Lab, ResultsDoNotDependOnHowTheWorkIsShared) {
  const std::string link =
      "shape=hex&sizes=5,8x6&seeds=7&loops=40&terrain=1&solve=greedy,wall-follower";
  LabModule whole = runInBatches(link, 1000);
  LabModule parts = runInBatches(link, 3);
  for (const std::string_view name : {"csv", "summary"})
    EXPECT_EQ(whole.send(name, {{"size", 1}}), parts.send(name, {{"size", 1}}));
  EXPECT_EQ(std::ranges::count(textOf(whole.send("csv")), '\n'), 1 + 2 * 4 * 7 * 2);
}

TEST(Lab, ItsSummaryAgreesWithTheoryAndWithTheMazesThatItLinksTo) {
  const Json summary = runInBatches("sizes=50&seeds=20&gen=wilson&solve=bfs,dfs&loops=0", 9)
                           .send("summary", {{"size", 0}});
  const Json& wilson = summary["generators"][0];
  EXPECT_NEAR(summary["statistics"][0]["theory"].get<double>(), 29.45, 0.005);
  for (const std::size_t index : {0U, 1U}) {
    EXPECT_NEAR(wilson["statistics"][index]["mean"].get<double>(),
                summary["statistics"][index]["theory"].get<double>(), 0.6);
  }
  const Json& most = wilson["statistics"][0]["most"];
  EXPECT_DOUBLE_EQ(most["value"].get<double>(),
                   static_cast<double>(Graph(*carved(most["link"])).deadEnds()) / 25);
  EXPECT_EQ(wilson["solvers"][1]["excess"]["mean"], 0);
  // The heat map's squares are 2 x 2 cells, and add up to the mean solution.
  double cells = 0;
  for (const Json& share : wilson["heat"]) cells += 4 * share.get<double>();
  EXPECT_NEAR(cells, wilson["statistics"][6]["mean"].get<double>() + 1, 1e-6);
}

TEST(Lab, ARefusalNamesItsCauseAndKeepsTheResults) {
  LabModule lab = runInBatches("sizes=4&seeds=2", 5);
  const Json before = lab.send("csv");
  for (const auto& [link, field, words] : std::vector<std::array<std::string, 3>>{
           {"seeds=0", "seeds", "100"},
           {"seeds=50000", "seeds", "limit is 100,000"},
           {"sizes=1001&seeds=1", "sizes", "limit is 1,000,000"},
           {"sizes=1000&seeds=999", "seeds", "cells to carve or solve"},
           {"sizes=big", "sizes", "big"},
           {"sizes=", "sizes", "at least one"},
           {"gen=", "gen", "at least one"},
           {"gen=cave", "gen", "tile"},
           {"solve=jps", "solve", "tile"},
           {"v=3", "v", "newer"}}) {
    try {
      lab.send("plan", {{"link", link}});
      ADD_FAILURE() << link << " was accepted";
    } catch (const InputError& error) {
      EXPECT_EQ(error.field(), field) << link;
      EXPECT_NE(std::string(error.what()).find(words), std::string::npos) << error.what();
    }
  }
  EXPECT_EQ(lab.send("csv"), before);
}

}  // namespace
}  // namespace clew::test
