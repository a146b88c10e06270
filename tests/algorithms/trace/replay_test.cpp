#include <gtest/gtest.h>

#include <set>

#include "algorithms/trace/estimate_faults.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "support/command.hpp"
#include "support/own_code.hpp"
#include "support/reading.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

std::unique_ptr<Pane> replayed(const std::string& link, const Sandbox& sandbox) {
  auto pane = std::make_unique<Pane>(PanePlan::of(sceneWithCode(link, sandbox), 0));
  pane->runTo({Solving, kEnd});
  return pane;
}

const std::vector<std::string> kOwnGrounds{"size=9x7", "shape=tile&size=15x11",
                                           "shape=hex&size=7x6", "shape=triangle&size=9x6",
                                           "shape=polar&size=4"};

TEST(OwnCode, BreadthFirstSearchIsReplayedAsClewsOwnRunsOnEveryShape) {
  for (const std::string& ground : kOwnGrounds) {
    const auto own = replayed(ground + "&loops=40&solve=own", breadthFirst);
    const auto builtIn = solved(ground + "&loops=40&solve=bfs");
    EXPECT_EQ(own->outcome(), Outcome::Solved) << ground;
    EXPECT_EQ(own->length(), builtIn->length()) << ground;
    EXPECT_EQ(own->expanded(), builtIn->expanded()) << ground;
    EXPECT_EQ(own->track().step(), builtIn->track().step()) << ground;
  }
}

TEST(OwnCode, AJobTellsTrueCostsAndEstimatesThatAreNeverTooHigh) {
  for (const std::string& ground :
       {kOwnGrounds[1] + "&diagonal=1", kOwnGrounds[2], kOwnGrounds[4]}) {
    const std::string link = ground + "&loops=60&terrain=1";
    const auto pane = solved(link);
    const Graph graph(*pane);
    replayed(link + "&solve=own", [&](const Told& told) {
      for (const Cell cell : graph.openCells()) {
        EXPECT_LE(told.estimates[cell], graph.distancesFrom(cell)[pane->goals()[0]] + 1e-3);
        EXPECT_EQ(told.ways[cell].size(), pane->maze().passages(cell).size());
        for (const Told::Way way : told.ways[cell])
          EXPECT_NEAR(way.cost, graph.costOf(std::array{cell, way.to}), 1e-2);
      }
      return Trace();
    });
  }
}

TEST(OwnCode, AGeneratorsTreeIsAPerfectMazeOnEveryShape) {
  for (const std::string& ground : kOwnGrounds) {
    const auto pane = replayed(ground + "&gen=own", carveDepthFirst);
    EXPECT_TRUE(Graph(*pane).isTree()) << ground;
    EXPECT_EQ(pane->outcome(), Outcome::Solved) << ground;
  }
}

TEST(OwnCode, AReplayStepsBackThroughTheSameStates) {
  const Scene scene = sceneWithCode("size=6x5&gen=own&loops=30&solve=own", [](const Told& told) {
    Trace trace = told.fields["task"] == "solve" ? breadthFirst(told) : carveDepthFirst(told);
    trace.texts = {"a label"};
    trace.events.insert(trace.events.begin() + 9, {Trace::Mark, 17, 0});
    return trace;
  });
  std::vector<std::vector<U32>> expected;
  for (Timeline fresh(scene, 0); !fresh.atEnd(); expected.push_back(snapshot(fresh)))
    goTo(fresh, std::ssize(expected));
  ASSERT_GT(expected.size(), 40U);
  Timeline timeline(scene);
  for (Step step = std::ssize(expected) - 1; step >= 0; --step) {
    goTo(timeline, step, kEnd);
    ASSERT_EQ(snapshot(timeline), expected[static_cast<std::size_t>(step)]) << step;
  }
}

TEST(OwnCode, AWrongPathFailsAndNamesItsFault) {
  const std::vector<std::pair<std::vector<Cell>, std::string>> cases{
      {{3, 2, 1, 0}, "runs backwards"},
      {{1, 2, 3}, "begins at (1, 0)"},
      {{0, 1}, "ends at (1, 0)"},
      {{0, 2, 3}, "jumps, from (0, 0)"},
      {{0, 1, 1, 2, 3}, "twice"}};
  for (const auto& [path, cause] : cases) {
    Trace trace;
    trace.path = path;
    const auto pane = replayed("size=4x1&solve=own", [&](const Told&) { return trace; });
    ASSERT_EQ(pane->outcome(), Outcome::Failed) << cause;
    EXPECT_PRED2(mentions, pane->failure()->message, cause);
    EXPECT_TRUE(pane->path().empty());
  }
}

TEST(OwnCode, AnyHeuristicLeavesAGuidedSearchSoundAndALowOneLeavesItBest) {
  Random random("estimates", Stream::Solving);
  for (const std::string solver : {"astar", "ida-star", "greedy", "bidirectional-astar"}) {
    const std::string guided = "&solve=" + solver + ":heuristic=own";
    for (int seed = 0; seed < 16; ++seed) {
      const std::string link =
          "size=5x4&loops=60&terrain=" + std::to_string(seed / 8) + "&seed=" + std::to_string(seed);
      const bool isLow = seed % 2 == 0;
      const auto pane = replayed(link + guided, [&](const Told& told) {
        Trace trace;
        for (const double estimate : told.estimates)
          trace.estimates.push_back(isLow ? estimate * random.below(5) / 4
                                          : random.below(3) * (seed % 4 == 1 ? 1e300 : 7.5));
        if (told.fields["isTwoWay"]) trace.estimates.resize(2 * trace.estimates.size());
        return trace;
      });
      ASSERT_EQ(pane->outcome(), Outcome::Solved) << solver << " on " << link;
      const double cost = Graph(*pane).costOf(pane->path());
      EXPECT_LT(cost, test::kUnreachable);
      if (isLow && solver == "ida-star") EXPECT_EQ(cost, solved(link)->length()) << link;
    }
  }
}

TEST(OwnCode, AHeuristicsFaultsAreThoseOfTheDefinitions) {
  Random random("faults", Stream::Solving);
  const auto pane = solved("size=7x6&loops=50&terrain=1");
  const Graph graph(*pane);
  std::vector<double> truths;
  std::vector<double> estimates;
  for (const Cell cell : graph.openCells()) {
    truths.push_back(graph.distancesFrom(cell)[pane->goals()[0]]);
    estimates.push_back(std::max(truths.back() + 1 - random.below(4), 0.0));
  }
  const auto faults = faultsOfEstimates(pane->maze(), pane->costs(), pane->goals(), estimates);
  for (const Cell cell : graph.openCells()) {
    const bool falls = std::ranges::any_of(graph.openCells(), [&](Cell next) {
      return next != cell &&
             estimates[cell] > estimates[next] + graph.costOf(std::array{cell, next});
    });
    const EstimateFault lesser = falls ? EstimateFault::Inconsistent : EstimateFault::None;
    EXPECT_EQ(faults[cell], estimates[cell] > truths[cell] ? EstimateFault::Overestimate : lesser);
  }
  EXPECT_EQ(std::set(faults.begin(), faults.end()).size(), 3U);
}

TEST(OwnCode, ItTravelsInALinkOfVersion2) {
  const Json code = parseJson(R"([{"name": "A & b", "language": "python", "source": "é = '\n#'"},
                                  {"name": "Two", "language": "js", "source": ""}])");
  const Scene scene = sceneFromJson({{"solve", "own:n=2,astar:heuristic=own"}, {"code", code}});
  const Json fields = linkToJson(sceneToLink(scene));
  EXPECT_EQ(textOf(fields["v"]), "2");
  EXPECT_EQ(sceneFromJson(fields), scene);
  EXPECT_EQ(sceneToJson(scene)["code"], code);
  EXPECT_EQ(scene.panes[0].solver.code->name, "Two");
}

TEST(OwnCode, WhatCannotBeRunIsRefusedWithItsCause) {
  const std::string code = R"(, "code": [{"source": "1"}]})";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"solve": "own"})", "needs the field code"},
      {R"({"solve": "own:n=2")" + code, "n"},
      {R"({"solve": "own", "size": "501x500")" + code, "250,000 cells"},
      {R"({"code": [{"source": ")" + std::string(100'001, ' ') + "\"}]}", "100,000 bytes"},
      {R"({"gen": "own", "code": [{"language": "trace", "source": ""}]})", "only for a solver"}};
  for (const auto& refused : cases)
    EXPECT_PRED2(mentions, refusalOf([&] { sceneFromJson(parseJson(refused.first)); }),
                 refused.second);

  const std::string carved = R"({"v": 2, "size": "5x5", "gen": "own")" + code;
  for (const char* line : {"solve -", "convert - --format text"}) {
    const Result result = clew(line, carved);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_PRED2(mentions, result.notices, "Only the page runs");
  }
  EXPECT_EQ(clew("convert - --format link", carved).status, 0);
  EXPECT_PRED2(mentions,
               clew("solve -", R"({"v": 2, "size": "5x5", "solve": "own")" + code).notices,
               "runs no user code");
}

}  // namespace
}  // namespace clew::test
