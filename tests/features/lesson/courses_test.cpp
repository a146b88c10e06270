// Each slide of the courses must show what its words claim.

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <map>
#include <set>

#include "algorithms/solve/search_options.hpp"
#include "features/lesson/question.hpp"
#include "features/lesson/variant.hpp"
#include "maze/uniformity.hpp"
#include "runtime/gauge.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// A slide, at the step that it plays to or else at its own.
class Stop {
 public:
  explicit Stop(const Json& json) : slide_(lesson::slideFromJson(json)), timeline_(slide_.scene) {
    goTo(timeline_, slide_.until.value_or(slide_.step));
  }

  const lesson::Slide& slide() const { return slide_; }
  const Pane& operator[](std::size_t pane) const { return timeline_.pane(pane); }
  bool says(const std::string& words) const {
    return (slide_.caption + slide_.after).find(words) != std::string::npos;
  }
  bool saysNumber(double number) const { return says(" " + std::to_string(std::lround(number))); }
  std::string rightChoice() const {
    return slide_.ask ? slide_.ask->choices.at(slide_.ask->right) : "";
  }

 private:
  lesson::Slide slide_;
  Timeline timeline_;
};
using Stops = std::deque<Stop>;

std::size_t cellsMarked(const Pane& pane, Mark mark) {
  return static_cast<std::size_t>(std::ranges::count(
      pane.maze().words(), mark, [](U32 word) { return CellState(word).mark(); }));
}
double deadEndShare(const Pane& pane) {
  return static_cast<double>(Graph(pane).deadEnds()) / pane.space().cellCount();
}
double shortest(const Pane& pane) {
  return Graph(pane).distancesFrom(pane.tally()[Tally::Start])[pane.tally()[Tally::Goal]];
}
U32 visited(const Pane& pane) { return pane.tally()[Tally::Visited]; }

void expectNoDetourToTheTopRight(const Pane& pane) {
  const auto [width, height] = pane.space().size();
  const std::vector<double> distances = Graph(pane).distancesFrom(width - 1);
  for (Cell cell = 0; cell < width * height; ++cell) {
    const U32 unwalled = width - 1 - cell % width + cell / width;
    ASSERT_EQ(distances[cell], unwalled);
  }
}

double lengthOf(const Pane& pane) { return pane.length().value_or(-1); }
Cell nodeCalled(const Pane& pane, const std::string& name) {
  return placeFromText(name, "node", pane.space().grid()).x;
}

void bfsList(const Stops& stops) {
  EXPECT_GT(cellsMarked(stops[0][0], Mark::Visited), 0);
  std::vector<double> costs;
  for (const Exhibit::Row& row : stops[1][0].run()->exhibits().front().list(99).rows) {
    costs.push_back(Gauge(stops[1][0]).of(row.cell).g.value_or(-1));
  }
  ASSERT_GE(costs.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(costs) && costs.front() < costs.back());
  EXPECT_EQ(stops[2][0].run()->exhibits().front().list(1).rows.at(0).cell,
            stops[2][0].space().cellAt(stops[2].slide().pointers.at(0)));
  EXPECT_FALSE(Graph(stops[3][0]).isTree());
  EXPECT_EQ(stops[3][0].length(), shortest(stops[3][0]));
  EXPECT_TRUE(stops[3].saysNumber(shortest(stops[3][0])));
  EXPECT_EQ(visited(stops[3][0]), stops[3][0].space().cellCount());
  EXPECT_TRUE(stops[3].says("all " + std::to_string(visited(stops[3][0]))));
}

void depthFirst(const Stops& stops) {
  const Pick& solver = stops[0][0].plan().solver;
  EXPECT_EQ(solver, Pick::withDefaults(*solver.algorithm));
  EXPECT_EQ(kNeighbourOrder.choices.front().id, "urdl");
  const Stop& race = stops[1];
  EXPECT_LT(visited(race[1]), visited(race[0]));
  EXPECT_EQ(lengthOf(race[0]), shortest(race[0]));
  EXPECT_TRUE(race.says("has " + std::to_string(std::lround(lengthOf(race[1]))) + " moves"));
  EXPECT_TRUE(race.saysNumber(lengthOf(race[0])));
}

void dijkstra(const Stops& stops) {
  EXPECT_LT(stops[0][0].path().size(), stops[0][1].path().size());
  EXPECT_TRUE(stops[0].saysNumber(lengthOf(stops[0][0])) &&
              stops[0].saysNumber(shortest(stops[0][1])));
  EXPECT_EQ(stops[1][0].tally()[Tally::Start], nodeCalled(stops[1][0], "Arad"));
}

void astarOnRoads(const Stop& stop) {
  const Pane& pane = stop[0];
  EXPECT_EQ(visited(pane), 5);
  EXPECT_EQ(pane.tally()[Tally::Head], nodeCalled(pane, "Pitesti"));
  const auto figuresOf = [&](const char* town) { return Gauge(pane).of(nodeCalled(pane, town)); };
  const double byFagaras = figuresOf("Fagaras").g.value_or(0) + 211;
  EXPECT_LT(figuresOf("Pitesti").f, byFagaras);
  EXPECT_TRUE(stop.saysNumber(byFagaras) && stop.saysNumber(figuresOf("Bucharest").g.value_or(-1)));
}

void heuristics(const Stops& stops) {
  const Stop& stop = stops[0];
  for (const std::size_t pane : {0U, 1U, 2U}) {
    EXPECT_TRUE(stop.saysNumber(stop[pane].expanded()) && stop.saysNumber(lengthOf(stop[pane])));
    EXPECT_EQ(lengthOf(stop[pane]) == shortest(stop[pane]), pane < 2);
  }
}

void replanning(const Stops& stops) {
  const Stop& stop = stops[0];
  Timeline before(stop.slide().scene);
  goTo(before, stop.slide().step);
  const Cell rock = stop[0].space().cellAt(stop.slide().pointers.at(0));
  for (const std::size_t pane : {0U, 1U}) {
    EXPECT_EQ(std::ranges::count(before.pane(pane).path(), rock), 1);
    EXPECT_FALSE(stop[pane].maze().isOpen(rock));
    EXPECT_TRUE(stop.saysNumber(visited(stop[pane]) - stop[pane].tally()[Tally::VisitedBefore]))
        << visited(stop[pane]) - stop[pane].tally()[Tally::VisitedBefore];
  }
  const Pane& robot = stops[1][0];
  Timeline walking(stops[1].slide().scene);
  goTo(walking, stops[1].slide().step + stops[1].slide().scene.changes.at(0).after);
  EXPECT_NE(walking.pane(0).run()->robot(), robot.tally()[Tally::Start]);
  EXPECT_GT(lengthOf(robot), robot.space().distance(robot.path().front(), robot.path().back()));
}

void spanningTrees(const Stops& stops) {
  for (const std::size_t stop : {0U, 1U, 3U}) EXPECT_TRUE(Graph(stops[stop][0]).isTree());
  EXPECT_FALSE(stops[2][0].maze().portsToClosed(stops[2][0].tally()[Tally::Head]).empty());
  EXPECT_TRUE(stops[1].saysNumber(stops[1][0].space().cellCount()));
  EXPECT_EQ(stops[1][0].maze().openings(), stops[1][0].space().cellCount() - 1);
}

void astarDijkstra(const Stops& stops) {
  astarOnRoads(stops[2]);
  EXPECT_EQ(stops[0][0].outcome(), Outcome::Undecided);
  EXPECT_EQ(stops[0][1].outcome(), Outcome::Solved);
  EXPECT_EQ(visited(stops[0][0]), visited(stops[0][1]));
  EXPECT_TRUE(stops[0].saysNumber(visited(stops[0][1])));
  EXPECT_EQ(stops[3][0].length(), stops[3][1].length());
  EXPECT_EQ(visited(stops[3][0]) / visited(stops[3][1]), 6);
  for (Cell cell = 0; cell < stops[3][0].space().cellCount(); ++cell) {
    ASSERT_GE(isVisit(stops[3][0].maze().markOf(cell)), isVisit(stops[3][1].maze().markOf(cell)));
  }
}

void greedyTerrain(const Stops& stops) {
  const Stop& stop = stops[0];
  EXPECT_LT(stop[0].track().stepsInto(Solving), stop[1].track().stepsInto(Solving));
  EXPECT_TRUE(stop.saysNumber(stop[0].length().value_or(-1)) && stop.saysNumber(shortest(stop[1])));
  EXPECT_EQ(stop[1].length(), shortest(stop[1]));
  EXPECT_GT(stop[1].path().size(), stop[0].path().size());
}

void island(const Stops& stops) {
  const Pane& follower = stops[0][0];
  EXPECT_EQ(follower.outcome(), Outcome::GaveUp);
  EXPECT_EQ(follower.run()->route()->back(), follower.tally()[Tally::Start]);
  EXPECT_GT(visited(follower), 30);
  EXPECT_EQ(stops[1][1].maze().hash(), follower.maze().hash());
  EXPECT_EQ(stops[1][1].outcome(), Outcome::Solved);
}

void binaryTree(const Stops& stops) {
  for (const Stop& stop : stops) expectNoDetourToTheTopRight(stop[0]);
  EXPECT_EQ(stops[2][0].tally()[Tally::Start], stops[2][0].space().size().width - 1);
}

void wilson(const Stops& stops) {
  EXPECT_TRUE(
      stops[0].saysNumber(static_cast<double>(allPerfectMazes(stops[0][0].space()).size())));
  std::set<std::string> made;
  for (int seed = 0; seed < 300; ++seed)
    made.insert(carved("size=3x3&gen=binary-tree&seed=" + std::to_string(seed))->maze().hash());
  EXPECT_EQ(stops[0].rightChoice(), std::to_string(made.size()));
  EXPECT_TRUE(stops[0].saysNumber(192.0 - static_cast<double>(made.size())));
  const Pane& walking = stops[1][0];
  EXPECT_EQ(walking.maze().openings(), 0);
  EXPECT_GT(walking.run()->walk()->count(), 10);
  EXPECT_LT(walking.run()->walk()->count(), walking.track().step() / 4);
  EXPECT_NEAR(deadEndShare(stops[3][0]), 0.29, 0.01);
  EXPECT_NEAR(deadEndShare(stops[3][1]), 0.10, 0.01);
}

void threePrims(const Stops& stops) {
  for (const std::size_t other : {1U, 2U}) {
    EXPECT_GT(2 * cellsMarked(stops[0][0], Mark::Frontier),
              3 * cellsMarked(stops[0][other], Mark::Frontier));
    EXPECT_GT(shortest(stops[1][0]), shortest(stops[1][other]));
    EXPECT_LT(deadEndShare(stops[1][other - 1]), deadEndShare(stops[1][other]));
  }
}

void waterTest(const Stops& stops) {
  EXPECT_GE(cellsMarked(stops[0][0], Mark::Water), 8);
  const Pane& done = stops[1][0];
  EXPECT_TRUE(Graph(done).isTree() && !done.isCarved());
  EXPECT_EQ(cellsMarked(done, Mark::None), shortest(done) + 1);
  EXPECT_EQ(done.run()->containers().back()->count(), 0);
}

std::vector<Json> chapters() {
  std::vector<Json> all;
  for (const Json& course : Json::parse(std::ifstream(CLEW_FIXTURES "/../../web/courses.json")))
    all.insert(all.end(), course["chapters"].begin(), course["chapters"].end());
  return all;
}

TEST(Courses, ShowWhatTheirCaptionsClaim) {
  const std::map<std::string, void (*)(const Stops&)> checks{{"bfs-list", bfsList},
                                                             {"depth-first", depthFirst},
                                                             {"island", island},
                                                             {"dijkstra", dijkstra},
                                                             {"astar-dijkstra", astarDijkstra},
                                                             {"greedy-terrain", greedyTerrain},
                                                             {"heuristics", heuristics},
                                                             {"replanning", replanning},
                                                             {"spanning-trees", spanningTrees},
                                                             {"water-test", waterTest},
                                                             {"three-prims", threePrims},
                                                             {"binary-tree", binaryTree},
                                                             {"wilson", wilson}};
  ASSERT_EQ(chapters().size(), checks.size());
  for (const Json& chapter : chapters()) {
    SCOPED_TRACE(textOf(chapter["id"]));
    Stops stops;
    for (const Json& slide : chapter["slides"]) stops.emplace_back(slide);
    checks.at(chapter["id"])(stops);
  }
}

TEST(Courses, AskQuestionsThatHaveAnswersOnOtherMazesToo) {
  for (const Json& chapter : chapters()) {
    for (const Json& json : chapter["slides"]) {
      lesson::Slide slide = lesson::slideFromJson(json);
      if (!lesson::hasVariants(slide)) continue;
      std::unique_ptr<lesson::Rehearsal> rehearsal;
      const auto question = lesson::questionOf(slide, rehearsal);
      lesson::finish(question->prepare());
      EXPECT_EQ(question->step(), slide.step) << json;
      const Scene first = slide.scene;
      lesson::finish(lesson::makeVariant(slide, 1));
      EXPECT_NE(slide.scene, first) << json;
    }
  }
}

}  // namespace
}  // namespace clew::test
