#include <gtest/gtest.h>

#include "features/play/report.hpp"
#include "scene/link.hpp"
#include "support/games.hpp"
#include "support/reading.hpp"

namespace clew::test {
namespace {

constexpr const char* kRoom = "#######\n#S    #\n# ### #\n#    E#\n#######\n";

std::unique_ptr<Session> ran(const std::string& program,
                             const std::string& fields = fieldsOf(kRoom)) {
  GameSetup setup = setupFromJson(linkToJson(fields + "&mode=program"));
  setup.program = program;
  auto session = sessionOf(setupToLink(setup));
  session->setSpeed(Session::kFastest);
  session->run();
  settle(*session);
  return session;
}

std::string placeAfter(const std::string& program) { return sessionJson(*ran(program))["cell"]; }
Json reportAfter(const std::string& program) { return sessionJson(*ran(program))["program"]; }

TEST(Program, GoesByTheMapAndByItsHeading) {
  EXPECT_EQ(placeAfter("go right\ngo right\ngo left"), "2,1");
  EXPECT_EQ(placeAfter("go backwards 2\ngo forwards"), "1,2");
  EXPECT_EQ(placeAfter("turn right\ngo ahead 2\ngo to my left\nturn around\ngo behind"), "3,3");
  EXPECT_EQ(placeAfter("repeat 2\n repeat 2\n  go right\n end\nend"), "5,1");
  EXPECT_EQ(
      placeAfter("repeat 3\n if wall backwards\n  go right\n else\n  go backwards\n end\nend"),
      "2,3");
  EXPECT_EQ(placeAfter("if no wall left\n go backwards\nend\ngo right"), "2,1");
}

TEST(Program, ForgivesCaseAndSpacing) {
  for (const char* text : {"GO RIGHT\r\n\r\n  Go   Right.", "goright\n\tgo right # twice",
                           "Repeat 2 times:\ngo to the right\nEnd Repeat", "go right 2 steps"}) {
    EXPECT_EQ(placeAfter(text), "3,1") << text;
  }
}

TEST(Program, AWallLeavesThePlayerInPlaceAndSaysSo) {
  const auto session = ran("");
  GameSetup setup = session->setup();
  setup.program = "go left\ngo right";
  session->change(setup);
  session->step();
  settle(*session);
  Json status = sessionJson(*session);
  EXPECT_EQ(status["program"],
            (Json{{"line", 1}, {"words", "You can't go left!"}, {"complains", true}}));
  EXPECT_EQ(status["cell"], "1,1");
  EXPECT_EQ(status["errors"], 1);
  session->step();
  settle(*session);
  status = sessionJson(*session);
  EXPECT_EQ(status["program"]["line"], 2);
  EXPECT_EQ(status["cell"], "2,1");
}

TEST(Program, AMistakeIsOnItsLineInPlainWords) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"go right\n\ngo lfet", 3, "Did you mean \"go left\"?"},
      {"go sideways", 1, "say which way"},
      {"jump", 1, "can start with"},
      {"go left go right", 1, "one command on each line"},
      {"repeat lots\nend", 1, "whole number"},
      {"repeat 2.5\nend", 1, "whole number"},
      {"repeat 0\nend", 1, "from 1 to 1000"},
      {"go right\nrepeat 2\ngo right", 2, R"("repeat" needs an "end")"},
      {"go right\nend", 2, R"(no "repeat" or "if")"},
      {"repeat 2\nelse\nend", 2, "no \"if\""},
      {"if sunny\nend", 1, "ask about a wall"}};
  for (const auto& [text, line, words] : cases) {
    EXPECT_EQ(reportAfter(text)["line"], line) << text;
    EXPECT_PRED2(mentions, reportAfter(text)["words"], words);
    EXPECT_EQ(placeAfter(text), "1,1");
  }
}

TEST(Program, AnEndlessLoopIsStopped) {
  for (const char* body : {"", "go right\ngo left\n", "turn left\n", "go left\n"}) {
    const Json report = reportAfter("go right\nrepeat until goal\n" + std::string(body) + "end");
    EXPECT_EQ(report["line"], 2);
    EXPECT_PRED2(mentions, report["words"], "for ever");
  }
  EXPECT_PRED2(mentions,
               reportAfter("repeat 1000\nrepeat 1000\nrepeat 1000\nend\nend\nend")["words"],
               "still going");
}

TEST(Program, TheWallFollowerSolvesEveryPerfectMaze) {
  for (const Example& example : examplePrograms())
    EXPECT_FALSE(Program::parse(example.text).mistake) << example.name;
  for (const std::string maze :
       {"size=9x7", "size=9x7&gen=prim&ends=farthest", "size=5x4&tiles=1"}) {
    for (int seed = 0; seed < 8; ++seed) {
      const auto session =
          ran(std::string(examplePrograms().back().text), maze + "&seed=" + std::to_string(seed));
      EXPECT_TRUE(session->game().isWon()) << maze << seed;
      EXPECT_EQ(session->game().score().wallHits, 0);
      EXPECT_EQ(session->help(), GameSetup::Programmed);
    }
  }
}

TEST(Program, TakesTheSpacesThatComeWithPastedText) {
  EXPECT_EQ(placeAfter("\ufeffgo\u00a0right\n\u2003go\u202fright\u200b\n\u00a0"), "3,1");
}

TEST(Program, ThatEndsShortOfTheGoalMarksItsLastCommand) {
  const Json report = reportAfter("repeat 2\n  go right\nend\n\n");
  EXPECT_EQ(report["line"], 2);
  EXPECT_EQ(report["complains"], true);
}

TEST(Program, IsInAGamesLinkOnlyWhenItPlays) {
  for (const std::string mode : {"hand", "program", "ride"}) {
    const std::string link = setupToLink(setupFromJson({{"mode", mode}, {"source", "go right"}}));
    EXPECT_EQ(linkToJson(link).contains("program"), mode == "program") << link;
  }
}

}  // namespace
}  // namespace clew::test
