// Each tour's scenes must show what its captions claim.

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <fstream>
#include <map>

#include "features/inspect/gauge.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// A stop of a tour, at its step.
class Stop {
 public:
  explicit Stop(const Json& json) : caption_(json["caption"]), timeline_(sceneOf(json["link"])) {
    goTo(timeline_, stepFromJson(linkToJson(textOf(json["link"]))).value_or(0));
  }

  const Pane& operator[](std::size_t pane) const { return timeline_.pane(pane); }
  bool says(const std::string& words) const { return caption_.find(words) != std::string::npos; }
  bool saysNumber(double number) const { return says(" " + std::to_string(std::lround(number))); }

 private:
  std::string caption_;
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

void bfsList(const Stops& stops) {
  std::vector<double> costs;
  for (const Exhibit::Row& row : stops[0][0].run()->exhibits().front().list(99).rows) {
    costs.push_back(Gauge(stops[0][0]).of(row.cell).g.value_or(-1));
  }
  ASSERT_GE(costs.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(costs) && costs.front() < costs.back());
  EXPECT_FALSE(Graph(stops[1][0]).isTree());
  EXPECT_EQ(stops[1][0].length(), shortest(stops[1][0]));
  EXPECT_TRUE(stops[1].saysNumber(shortest(stops[1][0])));
}

void astarDijkstra(const Stops& stops) {
  EXPECT_EQ(stops[0][0].outcome(), Outcome::Undecided);
  EXPECT_EQ(stops[0][1].outcome(), Outcome::Solved);
  EXPECT_EQ(visited(stops[0][0]), visited(stops[0][1]));
  EXPECT_TRUE(stops[0].saysNumber(visited(stops[0][1])));
  EXPECT_EQ(stops[1][0].length(), stops[1][1].length());
  EXPECT_EQ(visited(stops[1][0]) / visited(stops[1][1]), 6);
  for (Cell cell = 0; cell < stops[1][0].space().cellCount(); ++cell) {
    ASSERT_GE(isVisit(stops[1][0].maze().markOf(cell)), isVisit(stops[1][1].maze().markOf(cell)));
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
  EXPECT_EQ(stops[1][0].tally()[Tally::Start], stops[1][0].space().size().width - 1);
}

void wilson(const Stops& stops) {
  const Pane& walking = stops[0][0];
  EXPECT_EQ(walking.maze().openings(), 0);
  EXPECT_GT(walking.run()->walk()->count(), 10);
  EXPECT_LT(walking.run()->walk()->count(), walking.track().step() / 4);
  EXPECT_NEAR(deadEndShare(stops[1][0]), 0.29, 0.01);
  EXPECT_NEAR(deadEndShare(stops[1][1]), 0.10, 0.01);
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

TEST(Tours, ShowWhatTheirCaptionsClaim) {
  const std::map<std::string, void (*)(const Stops&)> checks{{"bfs-list", bfsList},
                                                             {"astar-dijkstra", astarDijkstra},
                                                             {"greedy-terrain", greedyTerrain},
                                                             {"island", island},
                                                             {"binary-tree", binaryTree},
                                                             {"wilson", wilson},
                                                             {"three-prims", threePrims},
                                                             {"water-test", waterTest}};
  const Json tours = Json::parse(std::ifstream(CLEW_FIXTURES "/../../web/tours.json"));
  ASSERT_EQ(tours.size(), checks.size());
  for (const Json& tour : tours) {
    SCOPED_TRACE(textOf(tour["id"]));
    Stops stops;
    for (const Json& stop : tour["stops"]) stops.emplace_back(stop);
    checks.at(tour["id"])(stops);
  }
}

}  // namespace
}  // namespace clew::test
