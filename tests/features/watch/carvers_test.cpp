#include <gtest/gtest.h>

#include "algorithms/generate/registry.hpp"
#include "base/input_error.hpp"
#include "features/watch/memory_peaks.hpp"
#include "scene/link.hpp"
#include "scene/regrid.hpp"
#include "scene/scene_json.hpp"
#include "support/command.hpp"
#include "support/scenes.hpp"
#include "support/watching.hpp"
#include "view/carving_order.hpp"

namespace clew::test {
namespace {

constexpr const char* kCarvers = "size=12x9&gen=binary-tree,wilson,backtracker";

TEST(NoSolver, EndsTheTimelineWithTheCarving) {
  Timeline timeline(sceneOf(std::string(kCarvers) + "&solve=none"));
  goTo(timeline, kEnd);
  EXPECT_TRUE(timeline.atEnd());
  EXPECT_EQ(timeline.step(), timeline.firstLength());

  Timeline mixed(sceneOf("size=12x9&solve=none,bfs"));
  goTo(mixed, kEnd);
  EXPECT_EQ(mixed.pane(0).outcome(), Outcome::Undecided);
  EXPECT_EQ(mixed.pane(1).outcome(), Outcome::Solved);
  EXPECT_EQ(clew("solve - --solver none", clew("generate").out).status, 2);
}

TEST(FinishingTogether, PutsEachPaneAtItsShareOfItsOwnRunHoweverTheStepIsReached) {
  const std::string link = std::string(kCarvers) + "&solve=astar&together=1";
  Timeline wandering(sceneOf(link));
  Random random("paces", Stream::Carving);
  for (int jump = 0; jump < 40; ++jump) {
    Timeline fresh(sceneOf(link));
    const Step step = random.below(900);
    goTo(fresh, step);
    goTo(wandering, step);
    ASSERT_EQ(snapshot(wandering), snapshot(fresh)) << step;

    const Step whole = fresh.firstLength().value_or(0);
    for (std::size_t index = 0; index < 3; ++index) {
      const Pane& pane = fresh.pane(index);
      EXPECT_EQ(pane.isCarved(), step >= whole);
      Pane alone(pane.plan());
      alone.runTo({Carving, kEnd});
      const Step own = std::min(step, whole) * alone.track().stepsInto(Carving) / whole;
      ASSERT_EQ(pane.track().stepsInto(Carving), own);
      alone.runTo({Carving, own});
      EXPECT_EQ(pane.maze().hash(), alone.maze().hash());
    }
  }
  goTo(wandering, wandering.whenTrackReaches(0, {Carving, 50}).step);
  EXPECT_EQ(wandering.pane(0).track().stepsInto(Carving), 50);
}

TEST(ContactSheet, HasEveryGeneratorOfEachShapeAndSurvivesItsLink) {
  for (const ShapeInfo& info : kShapes) {
    Json fields = linkToJson("sheet=1&solve=none");
    fields.update(regridJson(sceneFromJson(fields), info.shape, false));
    const Scene scene = sceneFromJson(fields);
    EXPECT_EQ(scene.panes.size(), std::ranges::count_if(generators(), [&](const Algorithm& one) {
                return one.worksOn(info.shape);
              }));
    EXPECT_EQ(sceneOf(sceneToLink(scene)), scene);
  }
  EXPECT_THROW(sceneOf("gen=prim,prim,prim,prim,prim,prim,prim"), InputError);
}

TEST(CarvingOrder, RanksCellsAsASteppedRunFirstChangesThem) {
  for (const std::string generator : {"backtracker", "kruskal", "division"}) {
    Pane pane(PanePlan::of(sceneOf("size=9x7&gen=" + generator), 0));
    CarvingOrder order(pane);
    while (!order.traceSome(Deadline::in(0))) continue;

    pane.runTo({Carving, 1});
    std::map<Cell, U32> waiting;
    for (Cell cell = 0; cell < 63; ++cell) waiting[cell] = pane.maze().at(cell).bare().bits();
    double latest = -1;
    for (Step step = 2; !pane.isCarved(); ++step) {
      pane.runTo({Carving, step});
      const double before = latest;
      std::erase_if(waiting, [&](const auto& entry) {
        if (pane.maze().at(entry.first).bare().bits() == entry.second) return false;
        EXPECT_FALSE(order.shareAt(entry.first, step - 1)) << generator;
        latest = order.shareAt(entry.first, step).value_or(-1);
        EXPECT_GT(latest, before) << generator;
        return true;
      });
    }
    EXPECT_GT(latest, 0.9) << generator;
  }
}

TEST(MemoryPeaks, AreWhatEachGeneratorMustRemember) {
  const auto peakOf = [](const std::string& link, Step step = kEnd) {
    Pane pane(PanePlan::of(sceneOf(link), 0));
    pane.runTo({Carving, step});
    return MemoryPeaks().peakOf(pane, Deadline::never()).value_or(-1);
  };
  // Eller's keeps a set for each column, and Kruskal's one for each cell.
  for (const auto& [generator, entries] : std::map<std::string, int>{{"binary-tree", 0},
                                                                     {"hunt-and-kill", 0},
                                                                     {"aldous-broder", 0},
                                                                     {"eller", 12},
                                                                     {"kruskal", 108},
                                                                     {"origin-shift", 108}})
    EXPECT_EQ(peakOf("size=12x9&gen=" + generator), entries) << generator;
  EXPECT_EQ(peakOf("size=12x9", 5), 5);

  // The backtracker's stack is at its deepest in the cell farthest from where it began.
  Pane pane(PanePlan::of(sceneOf("size=12x9"), 0));
  pane.runTo({Carving, 1});
  Spread spread(pane.space(), pane.tally()[Tally::Head]);
  pane.runTo({Carving, kEnd});
  while (!spread.growSome(pane.maze())) continue;
  EXPECT_EQ(peakOf("size=12x9"), spread.deepest() + 1);
}

TEST_F(Watching, ALoopFromTheLastStepBeginsAgain) {
  const std::string last = textOf(open("size=6x5&step=end")["step"]);
  open("size=6x5&speed=10&loop=1&step=" + last);
  for (int frame = 0; frame < 100; ++frame) watch().frame(0.05, {}, Deadline::never());
  EXPECT_LT(watch().timeline().step(), 15);
}

}  // namespace
}  // namespace clew::test
