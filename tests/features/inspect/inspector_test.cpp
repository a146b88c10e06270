#include <gtest/gtest.h>

#include <algorithm>

#include "api/page/features.hpp"
#include "features/inspect/parting.hpp"
#include "features/inspect/run_table.hpp"
#include "features/inspect/step_json.hpp"
#include "runtime/gauge.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

constexpr Step kLongestChecked = 400;

std::unique_ptr<Pane> logged(const std::string& link) {
  return std::make_unique<Pane>(PanePlan::of(sceneOf(link), 0), 1 << 22);
}
void stepTo(Pane& pane, Moment moment) { pane.track().seek(moment, Deadline::never(), kEnd); }
Json reportOf(const Pane& pane) { return stepJson(pane, narrate(pane)); }

class EveryAlgorithmExplained : public testing::TestWithParam<Case> {
 protected:
  static Phase phase() { return GetParam().isGenerator ? Carving : Solving; }
};

TEST_P(EveryAlgorithmExplained, HasASentenceWithRealValuesForEveryLineOfEveryStep) {
  const auto pane = logged(GetParam().link(3));
  for (Step step = 1; !pane->track().hasFinished(phase()) && step < kLongestChecked; ++step) {
    stepTo(*pane, {phase(), step});
    const std::vector<U32> whole = snapshot(*pane);
    const std::size_t lines = linesToWalk(*pane).size();
    ASSERT_TRUE(lines > 0 || pane->track().hasFinished(phase())) << "step " << step;
    for (std::size_t line = 0; line <= std::min<std::size_t>(lines, 30); ++line) {
      if (line > 0) showLine(*pane, line - 1);
      const std::string text = narrate(*pane).text();
      ASSERT_EQ(text.find_first_of("?{"), std::string::npos) << text;
      ASSERT_EQ(text.find("work"), std::string::npos)
          << "step " << step << " has no sentence of its own";
    }
    pane->track().showWholeStep();
    ASSERT_EQ(snapshot(*pane), whole) << "step " << step;
  }
}

TEST_P(EveryAlgorithmExplained, ReportsAfterAnySeekAsAFreshRunWould) {
  const std::string link = GetParam().link(4) + "&loops=30" + GetParam().rough();
  std::vector<Json> expected;
  for (const auto fresh = logged(link);
       !fresh->track().hasFinished(phase()) && expected.size() < 120;) {
    stepTo(*fresh, {phase(), std::ssize(expected)});
    expected.push_back(reportOf(*fresh));
  }
  const auto pane = logged(link);
  Random random("seeks", Stream::Carving);
  for (int jump = 0; jump < 25; ++jump) {
    const U32 step = random.below(static_cast<U32>(expected.size()));
    stepTo(*pane, {phase(), step});
    ASSERT_EQ(reportOf(*pane), expected[step]) << "step " << step;
    if (!linesToWalk(*pane).empty()) showLine(*pane, 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryAlgorithmExplained, testing::ValuesIn(allCases()),
                         kCaseName);

std::vector<Cell> listed(const Pane& pane) {
  std::vector<Cell> cells;
  for (const Exhibit::Row& row : pane.run()->exhibits().front().list(999).rows)
    cells.push_back(row.cell);
  return cells;
}

TEST(Inspector, BreadthFirstLooksAtEachNeighbourAndAddsItToTheEnd) {
  // This generator leaves the top row open.
  const auto pane =
      logged("size=3x2&gen=binary-tree&loops=100&start=1,0&goal=2,1&solve=bfs:order=lrud");
  stepTo(*pane, {Solving, 1});
  std::vector<std::string> told;
  for (std::size_t line = 0; line < 6; ++line) {
    showLine(*pane, line);
    told.push_back(narrate(*pane).text() + " " + dumpJson(listed(*pane)));
  }
  EXPECT_EQ(told,
            (std::vector<std::string>{
                "Puts the start, (1, 0), on the list. [1]",
                "Took (1, 0) from the front of the list. The way there costs 0. []",
                "Looks at (0, 0): it is new. []", "Adds (0, 0) to the end of the list. [0]",
                "Looks at (2, 0): it is new. [0]", "Adds (2, 0) to the end of the list. [0,2]"}));
}

TEST(Inspector, AListsFirstRowIsTheCellTakenNext) {
  for (const std::string solver : {"bfs", "dijkstra", "astar", "astar:weight=2.5", "greedy"}) {
    const auto pane = logged("size=12x9&loops=100&terrain=1&solve=" + solver);
    for (Step step = 1; stepTo(*pane, {Solving, step}), pane->outcome() == Outcome::Undecided;
         ++step) {
      const std::vector<Cell> waiting = listed(*pane);
      ASSERT_EQ(waiting.size(), pane->tally()[Tally::Frontier]) << solver;
      stepTo(*pane, {Solving, step + 1});
      ASSERT_EQ(narrate(*pane).subject, waiting.front()) << solver;
    }
  }
}

TEST(Inspector, AVisitedCellsCostIsItsTrueDistance) {
  for (const std::string link :
       {"solve=bfs", "solve=dijkstra&terrain=1", "solve=astar&terrain=1&tiles=1&diagonal=1"}) {
    const auto pane = solved("size=9x7&loops=70&" + link);
    const std::vector<double> distances = Graph(*pane).distancesFrom(pane->tally()[Tally::Start]);
    for (Cell cell = 0; cell < distances.size(); ++cell) {
      if (!isVisit(pane->maze().markOf(cell))) continue;
      ASSERT_NEAR(Gauge(*pane).of(cell).g.value_or(-1), distances[cell], 0.006) << link;
    }
  }
}

TEST(CellStory, NamesTheStepsAtWhichTheCellChanges) {
  const auto pane = solved("size=7x6&loops=40&solve=bfs:until=all");
  for (Cell cell = 0; cell < 42; ++cell) {
    CellStory story(*pane, cell, cell);
    while (!story.readSome(Deadline::in(-1))) continue;
    const auto stateAt = [&](const std::optional<CellStory::Event>& event, Step offset) {
      const Moment moment = event.value_or(CellStory::Event{}).moment;
      pane->runTo({moment.phase, moment.step + offset});
      return pane->maze().at(cell);
    };
    EXPECT_TRUE(!stateAt(story.carved(), -1).isOpen() && stateAt(story.carved(), 0).isOpen());
    EXPECT_NE(stateAt(story.finished(), -1).passages(), stateAt(story.visited(), 0).passages());
    EXPECT_EQ(stateAt(story.finished(), 0).passages(), stateAt(story.visited(), 0).passages());
    EXPECT_TRUE(!isVisit(stateAt(story.visited(), -1).mark()) &&
                isVisit(stateAt(story.visited(), 0).mark()));
    EXPECT_EQ(story.visited().value_or(CellStory::Event{}).cost,
              Graph(*pane).distancesFrom(0)[cell]);
  }
}

TEST(RunTable, MatchesARunWorkedByHand) {
  RunTable table(*solved("size=4x1&start=1,0&solve=astar"), Solving);
  while (!table.writeSome(Deadline::in(-1))) continue;
  const std::vector<std::string> rows = split(table.csv(), '\n');
  ASSERT_EQ(rows.size(), 5);
  EXPECT_TRUE(rows[1].starts_with("1,1,0,0,2,2,2,\"(2, 0) (0, 0)\",\"Took (1, 0)")) << rows[1];
  EXPECT_TRUE(rows[2].starts_with("2,2,0,1,1,2,2,\"(3, 0) (0, 0)\"")) << rows[2];
  EXPECT_TRUE(rows[3].starts_with("3,3,0,2,0,2,1,\"(0, 0)\"")) << rows[3];
  EXPECT_FALSE(table.isCutShort());
}

TEST(Parting, FindsTheFirstStepAtWhichTwoSolversDiffer) {
  const auto partingOf = [](const std::string& one, const std::string& other) {
    Parting parting(*carved("size=9x1&start=4,0&solve=" + one),
                    *carved("size=9x1&start=4,0&solve=" + other));
    while (!parting.searchSome(Deadline::in(-1))) continue;
    return parting.step();
  };
  // Both take 4 and then 5. After that breadth-first turns to 3, and depth-first goes on to 6.
  EXPECT_EQ(partingOf("bfs", "dfs"), 3);
  EXPECT_EQ(partingOf("bfs", "dijkstra"), std::nullopt);
}

TEST(Inspector, HasTheLinesOfAStepThatASeekDidNotLog) {
  WholeWorkspace page;
  Watch& watch = page.watch();
  page.commands().run("inspect", "open", {{"open", true}});
  page.commands().run("watch", "load", {{"link", "size=40x30&solve=bfs&step=end"}});
  do watch.frame(0, {}, Deadline::never());
  while (watch.isBusy());
  EXPECT_EQ(watch.takeEvents(true).at(0)["inspection"]["line"], 3);
  page.commands().run("inspect", "open", {{"open", false}});
  EXPECT_TRUE(watch.takeEvents(true).empty());
}

}  // namespace
}  // namespace clew::test
