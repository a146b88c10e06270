#include "runtime/difficulty.hpp"

#include <gtest/gtest.h>

#include "base/input_error.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

double cheapestIn(const Scene& scene) {
  Pane pane(PanePlan::of(scene, 0));
  pane.runTo({Carving, kEnd});
  return Graph(pane).distancesFrom(pane.tally()[Tally::Start])[pane.tally()[Tally::Goal]];
}

std::string refusalOfSearch(const std::string& link, const Json& ranges) {
  try {
    SeedRun(sceneOf(link), Difficulty::fromJson(ranges)).next();
  } catch (const InputError& error) {
    return error.what();
  }
  return "It was not refused.";
}

TEST(Difficulty, FindsEverySeedWhoseLengthIsInRange) {
  for (const std::string link :
       {"size=12x12", "shape=hex&size=9x9&loops=30&terrain=1", "problem=rocks"}) {
    Scene scene = sceneOf(link);
    const double least = cheapestIn(scene) + 1;
    SeedRun run(scene, {.length = Difficulty::Range{least, least + 10}});
    for (int number = 1, found = 0; found < 3; ++number) {
      const double length =
          cheapestIn(sceneOf(link + "&seed=" + numberedSeed("amber-fox", number)));
      if (length < least || length > least + 10) continue;
      ASSERT_EQ(run.next().blueprint.seed, numberedSeed("amber-fox", number)) << link;
      ++found;
    }
  }
}

TEST(Difficulty, CountsFiveMovesForEachChoice) {
  // A single row has no choice. In an open field of 2 x 2, only the start has one.
  EXPECT_EQ(ratingOf(*carved("size=9x1")).value_or(Rating{}).effort, 8);
  EXPECT_EQ(ratingOf(*carved("size=2x2&loops=100")).value_or(Rating{}).effort, 2 + 5);
}

TEST(Difficulty, SplitsMazesIntoThirds) {
  U32 hardestSoFar = 0;
  for (const char* name : {"easy", "medium", "hard"}) {
    const Scene scene = sceneOf("size=14x14");
    SeedRun run(scene, Difficulty::named(name, scene));
    const U32 floor = hardestSoFar;
    for (int count = 0; count < 8; ++count) {
      const U32 effort = ratingOf(*carved("size=14x14&seed=" + run.next().blueprint.seed))
                             .value_or(Rating{})
                             .effort;
      EXPECT_GE(effort, floor) << name;
      hardestSoFar = std::max(hardestSoFar, effort);
    }
  }
}

TEST(Difficulty, ReadsRangesAsPeopleWriteThem) {
  constexpr Difficulty::Range kAbsent{-1, -1};
  for (const Json& range :
       {Json("40-60"), Json("40 to 60"), Json("40..60"), Json("40\u201360"), Json{40, 60}}) {
    const auto [least, most] = Difficulty::fromJson({{"length", range}}).length.value_or(kAbsent);
    EXPECT_EQ(std::pair(least, most), std::pair(40.0, 60.0)) << range;
  }
  EXPECT_EQ(Difficulty::fromJson({{"effort", "-60"}}).effort.value_or(kAbsent).least, 0);
  EXPECT_GT(Difficulty::fromJson({{"effort", Json{40, nullptr}}}).effort.value_or(kAbsent).most,
            1e9);
  for (const char* bad : {"60-40", "long", "1-2-3"})
    EXPECT_TRUE(refusalOfSearch("", {{"length", bad}}).starts_with("The length must be a range"))
        << bad;
}

TEST(Difficulty, SaysSoWhenNoSeedFits) {
  // Every way across 3 x 3 has 4, 6 or 8 moves.
  EXPECT_EQ(refusalOfSearch("size=3x3&gen=wilson", {{"length", 5}}),
            "None of 5,000 seeds gives a solution length of 5. Clew found lengths from 4 to 8, so "
            "change the range or the size.");
  EXPECT_TRUE(refusalOfSearch("problem=trap", {{"effort", "-3"}})
                  .starts_with("This maze is the same for every seed"));
}

}  // namespace
}  // namespace clew::test
