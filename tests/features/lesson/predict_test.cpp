#include <gtest/gtest.h>

#include <set>

#include "features/lesson/question.hpp"
#include "space/place_text.hpp"
#include "support/lessons.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

using lesson::finish;
using lesson::Rehearsal;
using lesson::Turn;
using lesson::Verdict;

/// Where the algorithm under test begins.
Step firstStepOf(Rehearsal& rehearsal, bool isGenerator) {
  finish(rehearsal.goTo(kEnd));
  return isGenerator ? 0 : rehearsal.timeline().firstLength().value_or(0);
}

class EveryAlgorithmPredicted : public testing::TestWithParam<Case> {};

TEST_P(EveryAlgorithmPredicted, AcceptsWhatItDoesAndRejectsAnIllegalCell) {
  const Case& tested = GetParam();
  const std::string link = tested.link(3) + (tested.isGenerator ? "" : "&loops=40");
  Rehearsal rehearsal(sceneOf(link), 0);
  const Step first = firstStepOf(rehearsal, tested.isGenerator);
  Timeline watched(sceneOf(link));
  int asked = 0;
  int rejected = 0;
  for (Step from = first; asked < 40; from += 1 + asked / 2, ++asked) {
    finish(rehearsal.findTurn(from));
    if (!rehearsal.turn() || rehearsal.pane().isCarved() == tested.isGenerator) break;
    const Turn turn = *rehearsal.turn();
    from = turn.step;
    ASSERT_EQ(rehearsal.rule().objectionTo(turn.cell), "") << link << " at " << from;

    // The cell is the one that a viewer then sees it at, unless the run has ended.
    goTo(watched, from + 1);
    const Cell head = watched.pane(0).tally()[Tally::Head];
    ASSERT_TRUE(head == turn.cell || watched.atEnd()) << link << " at " << from;

    const Space& space = rehearsal.pane().maze().space();
    for (Cell cell = 0; cell < space.cellCount(); ++cell) {
      if (rehearsal.rule().objectionTo(cell).empty()) continue;
      ++rejected;
      break;
    }
  }
  EXPECT_GT(asked, 0) << link;
  EXPECT_GT(rejected, 0) << link;
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryAlgorithmPredicted, testing::ValuesIn(allCases()),
                         kCaseName);

/// The cells that an algorithm really goes to from a step, when it is given other random numbers.
std::set<Cell> cellsByOtherDraws(const Scene& scene, Step step) {
  std::set<Cell> cells;
  for (int draw = 0; draw < 300; ++draw) {
    Pane pane(PanePlan::of(scene, 0));
    pane.runTo({Carving, step});
    if (pane.isCarved()) pane.runTo({Solving, step - pane.track().step()});
    const_cast<Run*>(pane.run())->random() = Random(std::to_string(draw), Stream::Solving);
    const bool isSolving = pane.isCarved();
    pane.runTo(
        {isSolving ? Solving : Carving, pane.track().stepsInto(isSolving ? Solving : Carving) + 1});
    cells.insert(pane.outcome() == Outcome::Solved ? pane.path().back()
                                                   : pane.tally()[Tally::Head]);
  }
  return cells;
}

TEST(Predict, AllowsExactlyTheCellsThatOtherDrawsGive) {
  for (const std::string pick :
       {"gen=backtracker", "gen=backtracker:straightness=100", "gen=aldous-broder", "gen=wilson",
        "gen=hunt-and-kill", "gen=prim-frontier", "gen=random-traversal", "gen=growing-tree",
        "gen=growing-tree:newest=1:oldest=1:random=0", "gen=sidewinder", "gen=origin-shift",
        "gen=binary-tree", "gen=tunneler&shape=tile&size=7x6", "solve=random-dfs",
        "solve=random-mouse", "solve=tremaux"}) {
    const bool isGenerator = pick.starts_with("gen");
    const Scene scene =
        sceneOf("size=4x3&seed=5&" + pick + (isGenerator ? "" : "&loops=100&gen=prim"));
    Rehearsal rehearsal(scene, 0);
    const Step first = firstStepOf(rehearsal, isGenerator);
    for (const Step into : {0, 1, 2, 4, 5, 6}) {
      finish(rehearsal.findTurn(first + into));
      if (!rehearsal.turn() || rehearsal.turn()->step != first + into) continue;
      const std::vector<Cell> allowed = rehearsal.allowedCells(99);
      EXPECT_EQ(std::set(allowed.begin(), allowed.end()), cellsByOtherDraws(scene, first + into))
          << pick << " at " << into;
    }
  }
}

TEST(Predict, AllowsTheWallsOfADivisionThatOtherDrawsBegin) {
  for (const std::string size : {"5x3", "4x4", "2x5"}) {
    const Scene scene = sceneOf("gen=division&size=" + size);
    Rehearsal rehearsal(scene, 0);
    finish(rehearsal.findTurn(0));
    const std::vector<Cell> allowed = rehearsal.allowedCells(99);
    EXPECT_EQ(std::set(allowed.begin(), allowed.end()), cellsByOtherDraws(scene, 1)) << size;
  }
}

using Predicting = Asking;

TEST_F(Predicting, AcceptsEveryTieAndExplainsAWrongCellByItsFigures) {
  // On an open field, the cells right of and below the start tie, and the one to its left does not.
  const std::string link = "problem=field&size=9x7&start=2,2&goal=7,5&solve=astar&step=9";
  ask({{"link", link}, {"question", {{"ask", "next"}}}});
  for (const char* tied : {"3,2", "2,3"}) {
    const Json verdict = mark({tied});
    EXPECT_EQ(verdict["result"], "right") << tied;
    EXPECT_TRUE(textOf(verdict["text"]).starts_with("It is a tie")) << verdict;
  }
  const Json wrong = mark({"1,2"});
  EXPECT_EQ(wrong["result"], "wrong");
  EXPECT_NE(textOf(wrong["text"]).find("Its f is 10, and (3, 2) has 8."), std::string::npos)
      << wrong;
  EXPECT_NE(textOf(mark({"2,2"})["text"]).find("visited already"), std::string::npos);
  EXPECT_NE(textOf(mark({"6,5"})["text"]).find("not on the frontier"), std::string::npos);
}

TEST_F(Predicting, GoesByCostsWhenATreeIsGrownOnAGraph) {
  // The two shortest roads of Romania are of 70 km, from Lugoj to Mehadia, and 71, from Oradea to
  // Zerind.
  ask({{"link", "shape=graph&gen=kruskal&step=0"}, {"question", {{"ask", "next"}}}});
  EXPECT_EQ(mark({"Lugoj"})["result"], "right");
  EXPECT_EQ(mark({"Mehadia"})["result"], "right");
  EXPECT_NE(textOf(mark({"Oradea"})["text"]).find("costs 71"), std::string::npos);
}

TEST_F(Predicting, FollowsAReplannerPastAChange) {
  Scene scene = sceneOf("problem=field&size=9x7&solve=lpa-star,d-star-lite");
  scene.changes = {{12, {{.cell = 3 * 9 + 6, .built = 1}}}};
  for (const std::size_t pane : {0U, 1U}) {
    Rehearsal rehearsal(scene, pane);
    Step last = 0;
    for (finish(rehearsal.findTurn(0)); rehearsal.turn(); finish(rehearsal.findTurn(last + 1))) {
      last = rehearsal.turn()->step;
      ASSERT_EQ(rehearsal.rule().objectionTo(rehearsal.turn()->cell), "") << pane << " at " << last;
    }
    EXPECT_GT(last, 7 + 13);
  }
}

}  // namespace
}  // namespace clew::test
