#include <gtest/gtest.h>

#include <set>

#include "base/input_error.hpp"
#include "scene/link.hpp"
#include "support/lessons.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

using Questions = Asking;

/// The field is laid in eight steps, so at step 9 the start has just been taken.
Json onField(const std::string& solve, const Json& question) {
  return {{"link", "problem=field&size=9x7&start=2,2&goal=7,5&solve=" + solve + "&step=9"},
          {"pointers", {"1,2"}},
          {"question", question}};
}

template <typename Work>
std::string refusalOfLesson(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "It was not refused.";
}

bool mentions(const Json& text, const std::string& words) {
  return textOf(text).find(words) != std::string::npos;
}

TEST_F(Questions, MarkAnOrderCellByCell) {
  EXPECT_EQ(ask(onField("bfs", {{"ask", "order"}, {"count", 4}}))["cellsWanted"], 4);
  EXPECT_EQ(mark({"2,1", "3,2", "2,3", "1,2"})["result"], "right");
  const Json wrong = mark({"2,1", "2,3", "3,2", "1,2"});
  EXPECT_EQ(wrong["result"], "wrong");
  EXPECT_TRUE(mentions(wrong["text"], "as number 2. It is number 2 in the list")) << wrong;
  EXPECT_EQ(refusalOfLesson([&] { mark({"2,1"}); }), "Choose 4 cells.");
}

TEST_F(Questions, GoOnFromClewsChoiceAfterAnotherLegalOne) {
  ask(onField("astar", {{"ask", "order"}, {"count", 3}}));
  const Json order = solution()["places"];
  const std::string other = order[0] == "3,2" ? "2,3" : "3,2";
  const Json verdict = mark({other, "0,0", "0,1"});
  EXPECT_EQ(verdict["result"], "unfinished");
  EXPECT_EQ(verdict["cellsWanted"], 2);
  EXPECT_EQ(mark({order[1], order[2]})["result"], "right");
}

TEST_F(Questions, MarkAFrontierInAnyOrder) {
  ask(onField("bfs", {{"ask", "frontier"}}));
  EXPECT_EQ(mark({"1,2", "2,0", "3,1", "2,3", "1,1", "3,2"})["result"], "right");
  const Json wrong = mark({"2,1", "2,0", "3,1", "2,3", "1,1", "3,2", "6,6"});
  EXPECT_EQ(wrong["text"],
            "You left out (1, 2). By then it has taken (2, 1). It has not yet found (6, 6).");
}

TEST_F(Questions, WorkOutACellsFigures) {
  for (const auto& [figure, value] : {std::pair{"g", "1"}, {"h", "9"}, {"f", " 10,0 "}}) {
    ask(onField("astar", {{"ask", "number"}, {"number", figure}}));
    EXPECT_EQ(mark({}, value)["result"], "right") << figure;
    EXPECT_EQ(mark({}, "7")["result"], "wrong") << figure;
  }
  EXPECT_EQ(refusalOfLesson([&] { mark({}, "ten"); }), "Type a number, such as 12.");
  EXPECT_TRUE(
      mentions(refusalOfLesson([&] { ask(onField("bfs", {{"ask", "number"}, {"number", "h"}})); }),
               "never has a value of h"));
}

TEST_F(Questions, WorkOutTheCountsOfARun) {
  const std::string link = "size=12x9&gen=prim&loops=30&terrain=1&solve=dijkstra";
  const auto pane = solved(link);
  const Graph graph(*pane);
  const double cheapest = graph.distancesFrom(0).back();
  for (const auto& [quantity, value] :
       {std::pair{"length", cheapest}, {"dead-ends", static_cast<double>(graph.deadEnds())}}) {
    ask({{"link", link}, {"question", {{"ask", "number"}, {"number", quantity}}}});
    EXPECT_EQ(mark({}, std::to_string(value))["result"], "right") << quantity;
    EXPECT_EQ(mark({}, std::to_string(value + 1))["result"], "wrong") << quantity;
  }
  ask({{"link", "size=12x9"}, {"question", {{"ask", "number"}, {"number", "passages"}}}});
  EXPECT_EQ(mark({}, "107")["result"], "right");
  // A* expands Arad, Sibiu, Rimnicu Vilcea, Fagaras and Pitesti in Russell and Norvig's trace.
  ask({{"link", "shape=graph&solve=astar"},
       {"question", {{"ask", "number"}, {"number", "expanded"}}}});
  EXPECT_EQ(mark({}, "5")["result"], "right");
}

TEST_F(Questions, JudgeWallsByRunningTheSolver) {
  const Json slide{{"link", "problem=field&size=9x7&start=1,3&goal=7,3&solve=greedy"},
                   {"question", {{"ask", "walls"}}}};
  const auto resultWith = [&](const std::set<Cell>& rocks, const std::string& more = "") {
    Scene scene = sceneOf(textOf(slide["link"]) + more);
    for (const Cell rock : rocks) scene.edits.push_back({.cell = rock, .built = 1});
    open(sceneToLink(scene, {kEnd}));
    return mark({});
  };
  ask(slide);
  EXPECT_EQ(resultWith({})["result"], "wrong");
  EXPECT_TRUE(mentions(resultWith({4, 13, 22, 31, 40, 49, 58})["text"], "Leave a way through"));
  // A zigzag that keeps near the goal, under a straight way along the top.
  const Json zigzag = resultWith({11, 12, 13, 14, 15, 22, 31, 40, 49, 33, 42, 51, 60});
  EXPECT_EQ(zigzag["result"], "right");
  EXPECT_TRUE(mentions(zigzag["text"], "costs 14, and the cheapest 12")) << zigzag;
  EXPECT_TRUE(
      mentions(refusalOfLesson([&] { resultWith({}, "&goal=2,2"); }), "Change only the walls"));
}

TEST_F(Questions, AreAskedAgainOfOtherMazes) {
  for (const char* link : {"size=8x6&gen=kruskal&loops=40&solve=astar&step=95",
                           "problem=trap&solve=astar&step=30", "shape=graph&solve=astar&step=3"}) {
    for (const Json& question : {Json{{"ask", "next"}}, Json{{"ask", "frontier"}},
                                 Json{{"ask", "number"}, {"number", "f"}}}) {
      const bool isGraph = mentions(link, "graph");
      const Json slide{{"link", link},
                       {"caption", "True of this maze"},
                       {"pointers", {isGraph ? "Zerind" : "0,0"}},
                       {"question", question}};
      std::set<std::string> links;
      for (const int variant : {1, 2, 3}) {
        const Json posed = ask(slide, variant);
        EXPECT_EQ(posed["slide"]["question"]["ask"], question["ask"]);
        EXPECT_EQ(posed["slide"]["caption"], "");
        EXPECT_EQ(ask(slide, variant), posed);
        links.insert(posed["slide"]["link"]);
        if (question["ask"] != "number") {
          EXPECT_EQ(mark(solution()["places"])["result"], "right");
        }
      }
      EXPECT_EQ(links.size(), 3) << link << question;
    }
  }
}

class Lessons : public Asking {
 protected:
  Json read(const Json& slides) {
    return send("lesson", "read", {{"text", dumpJson({{"title", "Mine"}, {"slides", slides}})}});
  }
};

TEST_F(Lessons, ComeBackWholeFromTheirLinks) {
  const Json lesson =
      read({{{"link", "#size=9x9&layers=g&step=40"},
             {"until", "end"},
             {"camera", {2.5, 0.25, 0.75}},
             {"caption", "**Größe** <b> & ☃"},
             {"pointers", {"(1, 2)"}},
             {"question", {{"ask", "choice"}, {"choices", {"a", "b"}}, {"right", 2}}}}});
  EXPECT_EQ(lesson["slides"][0]["pointers"][0], "1,2");
  EXPECT_EQ(lesson["slides"][0]["caption"], "**Größe** <b> & ☃");
  EXPECT_EQ(send("lesson", "unpack", {{"packed", send("lesson", "pack", {{"lesson", lesson}})}}),
            lesson);
}

TEST_F(Lessons, NameADamagedSlideAndOpenTheRest) {
  const Json good{{"link", "#size=5x5"}};
  for (const Json& bad :
       {Json(7), Json{{"link", "#gen=nonesuch"}},
        Json{{"link", "#size=5x5"}, {"pointers", {"9,9"}}},
        Json{{"link", "#"}, {"question", {{"ask", "choice"}, {"choices", {"one"}}}}},
        Json{{"link", "#step=9"}, {"until", 3}}, Json{{"link", "#"}, {"camera", {"near"}}}}) {
    const Json slides = read({good, bad, good})["slides"];
    EXPECT_TRUE(textOf(slides[1]["fault"]).starts_with("Slide 2 is damaged. ")) << bad;
    EXPECT_FALSE(slides[0].contains("fault") || slides[2].contains("fault"));
  }
}

TEST_F(Lessons, HaveAtMostAHundredSlides) {
  const Json slide{{"link", "#size=5x5"}};
  EXPECT_EQ(read(std::vector(100, slide))["slides"].size(), 100);
  EXPECT_EQ(refusalOfLesson([&] { read(std::vector(101, slide)); }),
            "It has 101 slides, and the limit is 100.");
}

TEST_F(Lessons, KeepTheMomentThatIsOnScreen) {
  open("#size=30x20&solve=bfs,astar&layers=from&step=1300");
  send("watch", "zoom", {{"factor", 3}});
  const Json slide = send("lesson", "moment");
  const Camera camera = watch().screen().camera();
  open("#size=9x9&step=0");
  EXPECT_EQ(open(slide["link"])["step"], 1300);
  send("lesson", "look", {{"camera", slide["camera"]}});
  EXPECT_EQ(watch().screen().camera(), camera);
  EXPECT_TRUE(watch().scene().presentation.layersOf(1).has(Layer::From));
}

TEST_F(Lessons, PlayFromOneStepToAnother) {
  open("#size=30x20&step=0");
  send("lesson", "play", {{"from", 100}, {"until", 777}});
  for (int frame = 0; frame < 5000 && watch().player().isPlaying(); ++frame)
    watch().frame(0.033, {}, Deadline::never());
  EXPECT_EQ(settle()["step"], 777);
}

TEST_F(Lessons, PrintATraceThatFollowsTheTextbook) {
  const Json sheet =
      send("lesson", "sheet",
           {{"slide", {{"link", "shape=graph&solve=astar"}, {"question", {{"ask", "next"}}}}},
            {"variant", 0}});
  std::string trace;
  for (const Json& row : sheet["trace"]["rows"])
    trace += textOf(row["Cell taken"]) + " " + textOf(row["f"]) + ", ";
  EXPECT_EQ(trace,
            "Arad 366, Sibiu 393, Rimnicu Vilcea 413, Fagaras 415, Pitesti 417, Bucharest 418, ");
}

}  // namespace
}  // namespace clew::test
