#include "api/page/features.hpp"
#include "features/lab/results.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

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
    EXPECT_EQ(found.solution, graph.distancesFrom(start, true)[pane->tally()[Tally::Goal]])
        << generator;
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
    EXPECT_EQ(whole.send(name), parts.send(name));
  EXPECT_EQ(std::ranges::count(textOf(whole.send("csv")), '\n'), 1 + 2 * 4 * 7 * 2);
}

TEST(Lab, ItsSummaryAgreesWithTheoryAndWithTheMazesThatItLinksTo) {
  const Json summary =
      runInBatches("sizes=50&seeds=20&gen=wilson&solve=bfs,dfs&loops=0", 9).send("summary");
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

TEST(Lab, EachRowOfItsDataIsWhatThatSceneGives) {
  const std::string csv = textOf(
      runInBatches("sizes=5,7x4&seeds=2&loops=0,60&terrain=0,1&gen=eller&solve=astar,tremaux", 3)
          .send("csv"));
  const std::vector<std::string> lines = split(replacedAll(csv, "\r", ""), '\n');
  const std::vector<std::string> names = split(lines[0], ',');
  ASSERT_EQ(lines.size(), 2 + 2 * 2 * 2 * 2 * 2);
  EXPECT_TRUE(
      lines[0].ends_with(",cost,horizontal,carve_steps,steps,peak_frontier,loops_percent,terrain"));
  for (const std::string& line : std::span(lines).subspan(1, lines.size() - 2)) {
    std::map<std::string, std::string> row;
    for (const std::string& value : split(line, ',')) row.emplace(names.at(row.size()), value);
    const auto pane = solved("gen=eller&size=" + row["size"] + "&seed=" + row["seed"] +
                             "&loops=" + row["loops_percent"] + "&terrain=" + row["terrain"] +
                             "&solve=" + row["solver"]);
    const Graph graph(*pane);
    int horizontal = 0;
    for (Cell cell = 1; cell < pane->space().cellCount(); ++cell)
      horizontal += graph.distancesFrom(cell, true)[cell - 1] == 1 ? 1 : 0;
    EXPECT_EQ(std::stoi(row["horizontal"]), horizontal) << line;
    EXPECT_EQ(std::stoi(row["cost"]), pane->length()) << line;
    EXPECT_EQ(std::stoi(row["carve_steps"]), pane->track().stepsInto(Carving)) << line;
    EXPECT_EQ(std::stoi(row["steps"]), pane->track().stepsInto(Solving)) << line;
    EXPECT_EQ(std::stoi(row["peak_frontier"]), pane->tally()[Tally::PeakFrontier]) << line;
  }
}

TEST(Lab, RunsThatGaveUpAreCountedApartAndAreInNoMean) {
  const Json trend =
      runInBatches("shape=polar&sizes=4&seeds=30&loops=30&gen=kruskal&solve=wall-follower", 7)
          .send("summary")["trends"]["sizes"][0];
  double visited = 0;
  int finished = 0;
  for (int seed = 1; seed <= 30; ++seed) {
    const auto pane = solved("shape=polar&size=4&loops=30&gen=kruskal&solve=wall-follower&seed=" +
                             std::to_string(seed));
    finished += pane->length() ? 1 : 0;
    visited += pane->length() ? pane->tally()[Tally::Visited] : 0;
  }
  ASSERT_TRUE(finished > 0 && finished < 30) << finished;
  EXPECT_EQ(trend["solvers"][0]["runs"], 30);
  EXPECT_EQ(trend["solvers"][0]["unsolved"], 30 - finished);
  EXPECT_DOUBLE_EQ(trend["solvers"][0]["cellsVisited"]["mean"].get<double>(), visited / finished);
  EXPECT_EQ(trend["hasOnePath"], false);
}

TEST(Lab, ALinkHoldsWhatIsPlottedAndChangingThatKeepsTheResults) {
  const std::string link = "sizes=4,6&seeds=3&loops=0,50&gen=prim,wilson";
  LabModule lab = runInBatches(link, 5);
  EXPECT_EQ(lab.send("summary")["generators"][0]["hasOnePath"], true);
  const std::string shown = "&show-size=4&show-loops=50&show-gen=wilson";
  const Json plan = lab.send("plan", {{"link", link + shown}, {"keepsResults", true}});
  EXPECT_TRUE(textOf(plan["link"]).starts_with("#v=2") && textOf(plan["link"]).ends_with(shown));
  const Json summary = lab.send("summary");
  EXPECT_EQ(summary, runInBatches(plan["link"], 2).send("summary"));
  EXPECT_EQ(summary["size"], "4x4");
  EXPECT_EQ(summary["trends"]["loops"][1]["solvers"][0]["runs"], 3);
  EXPECT_TRUE(
      textOf(lab.send("plan", {{"link", "sizes=4,6&show-size=6"}})["link"]).starts_with("#v=1"));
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
           {"loops=0,150", "loops", "100"},
           {"loops=1,2,3,4,5,6,7,8,9", "loops", "the most is 8"},
           {"loops=0,10,20,30&terrain=0,1&seeds=2000", "seeds", "limit is 100,000"},
           {"show-size=7", "show-size", "40"},
           {"solve=none", "solve", "bfs"},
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
