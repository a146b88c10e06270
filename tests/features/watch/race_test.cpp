#include <gtest/gtest.h>

#include "features/watch/admissibility.hpp"
#include "features/watch/curves.hpp"
#include "support/scenes.hpp"
#include "support/watching.hpp"

namespace clew::test {
namespace {

TEST_F(Watching, FinishingOrderAndExcessAreTwoThings) {
  const Json panes = open("problem=swamp&solve=greedy,astar&step=end")["panes"];
  EXPECT_EQ(panes[0]["place"], 1);
  EXPECT_EQ(panes[1]["place"], 2);
  EXPECT_NEAR(panes[0]["excess"].get<double>(),
              panes[0]["length"].get<double>() / panes[1]["length"].get<double>() - 1, 1e-9);
  EXPECT_EQ(panes[1]["excess"], 0);
}

TEST_F(Watching, ALoopPlaysAgainFromItsStepAtItsSpeed) {
  open("size=6x5&step=20&play=1&speed=500&loop=1");
  std::vector<Step> turns;
  for (int frame = 0; frame < 400; ++frame) {
    const Step before = watch().timeline().step();
    watch().frame(0.05, {}, Deadline::never());
    if (watch().timeline().step() < before) turns.push_back(watch().timeline().step());
  }
  EXPECT_GE(turns.size(), 3);
  EXPECT_EQ(turns, std::vector<Step>(turns.size(), 20));
  EXPECT_EQ(send("watch", "state")["speed"], 500);
}

TEST(Curves, HaveEachPanesCountsAtTheirSteps) {
  Timeline timeline(sceneOf("size=40x30&loops=60&solve=bfs,astar,tremaux"));
  Curves curves;
  while (!curves.traceSome(timeline, Deadline::in(0))) continue;
  ASSERT_EQ(curves.all().size(), 3);
  for (std::size_t index = 0; index < 3; ++index) {
    Pane pane(timeline.pane(index).plan());
    EXPECT_GT(curves.all()[index].size(), 100);
    for (const auto [step, visited, frontier] : curves.all()[index]) {
      pane.runTo({Solving, step});
      ASSERT_EQ(visited, pane.tally()[Tally::Visited]);
      ASSERT_EQ(frontier, pane.tally()[Tally::Frontier]);
    }
    EXPECT_EQ(pane.outcome(), Outcome::Solved);
  }
}

TEST(Admissibility, PromisesTheCheapestPathOnlyWhereItIsFound) {
  int promised = 0;
  int dearer = 0;
  for (const char* problem : {"trap", "swamp", "rocks"}) {
    for (const char* solver :
         {"astar", "astar:weight=0.5", "astar:weight=4", "astar:test=add",
          "astar:heuristic=chebyshev:weight=2", "greedy", "bidirectional-astar"}) {
      const std::string link = std::string("problem=") + problem + "&solve=";
      const auto pane = solved(link + solver);
      const bool isPromised =
          admissibilityOf(*pane).find("so the path is the cheapest") != std::string::npos;
      const bool isDearer = pane->length() > solved(link + "dijkstra")->length();
      EXPECT_FALSE(isPromised && isDearer) << link << solver;
      promised += isPromised ? 1 : 0;
      dearer += isDearer ? 1 : 0;
    }
  }
  EXPECT_EQ(promised, 9);
  EXPECT_GT(dearer, 3);
  EXPECT_TRUE(admissibilityOf(*solved("problem=field&solve=astar:weight=2"))
                  .starts_with("Not admissible here"));
  EXPECT_EQ(admissibilityOf(*solved("solve=bfs")), "");
}

}  // namespace
}  // namespace clew::test
