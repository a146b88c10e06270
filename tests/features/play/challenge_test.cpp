// What a time is worth: challenges, best times and the clock.

#include "features/play/challenge.hpp"

#include <gtest/gtest.h>

#include "api/page/features.hpp"
#include "features/play/report.hpp"
#include "support/games.hpp"

namespace clew::test {
namespace {

std::string corridor(const std::string& more = "") { return "size=4x1&fog=1&coins=1" + more; }

void change(Session& session, const Json& changes) {
  Json json = setupToJson(session.setup());
  json.update(changes);
  session.change(setupFromJson(json));
  session.prepareSome(Deadline::never());
}

/// To the goal, in either view.
void finish(Session& session) {
  if (!session.setup().firstPerson) return pressAll(session, "RRR");
  session.controls()->steer({.forward = 1});
  while (!session.game().isWon()) runTicks(session, 1);
}

std::unique_ptr<Session> answerTo(const Session& won) {
  return sessionOf(setupToLink(challengeFrom(won)));
}

TEST(Challenge, GivesItsTimeBeforeTheFirstMove) {
  const auto mine = sessionOf(corridor());
  finish(*mine);
  const auto theirs = answerTo(*mine);
  EXPECT_EQ(sessionJson(*theirs)["challenge"],
            (Json{{"seconds", sessionJson(*mine)["seconds"]}, {"help", "none"}, {"obstacle", ""}}));
  finish(*theirs);
  EXPECT_EQ(sessionJson(*theirs)["finish"]["friendsSeconds"], sessionJson(*mine)["seconds"]);
}

TEST(Challenge, DoesNotCountOnceAnyRuleIsChanged) {
  const auto mine = sessionOf(corridor("&enemies=1"));
  finish(*mine);
  const std::string link = setupToLink(challengeFrom(*mine));
  for (const auto& [name, value] : std::vector<std::pair<std::string, std::string>>{
           {"enemies", "0"}, {"fog", "0"}, {"pace", "1"}, {"manner", "chase"}, {"hunter", "dfs"}}) {
    const auto byControl = sessionOf(link);
    change(*byControl, {{name, value}});
    const auto byLink = sessionOf(std::string(link).append("&" + name).append("=" + value));
    for (Session* theirs : {byControl.get(), byLink.get()}) {
      finish(*theirs);
      EXPECT_EQ(obstacleToCounting(*theirs), "the rules have been changed") << name;
      EXPECT_FALSE(sessionJson(*theirs)["finish"].contains("friendsSeconds")) << name;
    }
  }
}

TEST(Challenge, FromVersion1HoldsToTheRulesThatItCameWith) {
  const auto theirs = sessionOf("tab=play&ghost=eJxjYmA6ysjECQADQwDW&v=1&size=4x1&fog=1");
  EXPECT_EQ(obstacleToCounting(*theirs), "");
  change(*theirs, {{"fog", false}});
  EXPECT_NE(obstacleToCounting(*theirs), "");
  change(*theirs, {{"fog", true}});
  EXPECT_EQ(obstacleToCounting(*theirs), "");
}

TEST(Challenge, ItsTermsNeverChange) {
  EXPECT_EQ(termsOf(sessionOf(corridor())->setup(), false), "284324");
}

TEST(Challenge, SaysWhatHelpItHad) {
  const auto hinted = sessionOf(corridor());
  hinted->showHint();
  finish(*hinted);
  EXPECT_EQ(sessionJson(*answerTo(*hinted))["challenge"]["help"], "hint");

  const auto programmed = sessionOf(corridor("&mode=program&source=go%20right%203"));
  programmed->run();
  settle(*programmed);
  const auto theirs = answerTo(*programmed);
  EXPECT_EQ(sessionJson(*theirs)["challenge"]["help"], "program");
  EXPECT_EQ(theirs->setup().program, "");
  theirs->showHint();
  EXPECT_EQ(obstacleToCounting(*theirs), "you have had a hint");
}

TEST(Challenge, SetInFirstPersonMustBeAnsweredInIt) {
  const auto mine = sessionOf(corridor("&view=first"));
  finish(*mine);
  const auto theirs = answerTo(*mine);
  EXPECT_EQ(obstacleToCounting(*theirs), "");
  change(*theirs, {{"view", "above"}});
  pressAll(*theirs, "RR");
  change(*theirs, {{"view", "first"}});
  finish(*theirs);
  EXPECT_EQ(obstacleToCounting(*theirs), "it was set in first person");
}

TEST(BestTime, NeedsTheWholeGameInOneView) {
  for (const bool first : {false, true}) {
    const auto whole = sessionOf(corridor(first ? "&view=first" : ""));
    finish(*whole);
    change(*whole, {{"view", first ? "above" : "first"}});
    runTicks(*whole, 5);
    EXPECT_EQ(textOf(sessionJson(*whole)["finish"]["record"]).ends_with(" first"), first);
  }
  const auto mixed = sessionOf(corridor());
  pressAll(*mixed, "RR");
  change(*mixed, {{"view", "first"}});
  finish(*mixed);
  EXPECT_FALSE(sessionJson(*mixed)["finish"].contains("record"));
  EXPECT_FALSE(challengeFrom(*mixed).firstPerson);
}

TEST(Clock, CountsAStalledFrameButNotAPause) {
  WholeWorkspace page;
  page.commands().run("play", "show");
  Viewer& play = page.shown();
  const auto secondsAfter = [&](double seconds) {
    play.frame(seconds, {}, Deadline::never());
    return play.status().value("seconds", -1.0);
  };
  page.commands().run("play", "load", {{"link", "size=9x1"}});
  secondsAfter(0);
  EXPECT_EQ(secondsAfter(7), 0);
  page.commands().run("play", "input", {{"press", {1, 0}}});
  EXPECT_EQ(secondsAfter(0.2), 0.2);
  EXPECT_EQ(secondsAfter(3), 3.2);
  EXPECT_EQ(play.status()["moves"], 1);
  page.commands().run("play", "pause");
  EXPECT_EQ(secondsAfter(60), 3.2);
}

}  // namespace
}  // namespace clew::test
