#include <gtest/gtest.h>

#include <map>
#include <set>

#include "features/crossword/builder_timeline.hpp"
#include "features/crossword/writers.hpp"
#include "scene/link.hpp"
#include "support/reading.hpp"

namespace clew::test {
namespace {

using crossword::BuilderRun;
using crossword::Layout;
using crossword::Lexicon;
using crossword::Plan;
using crossword::Puzzle;

Plan planOf(const std::string& words, const std::string& link = "") {
  Json json = linkToJson("effort=1&" + link);
  for (const std::string& word : split(words, ' '))
    json["entries"].push_back(Json::array({word, "<b> & " + word}));
  return crossword::planFromJson(json);
}

Puzzle built(const Plan& plan) {
  const Lexicon words(plan);
  return {plan, words, BuilderRun(plan, words, *plan.builders.back()).finish()};
}

/// Reads a grid as a solver would, knowing nothing of how it was made.
class Reader {
 public:
  explicit Reader(const Json& ipuz) {
    for (int y = 0; y < ipuz["dimensions"]["height"]; ++y) {
      for (int x = 0; x < ipuz["dimensions"]["width"]; ++x) {
        const std::string letter =
            ipuz["solution"][static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
        if (letter != "#") letters_[{y, x}] = letter;
      }
    }
  }

  /// Each run of two or more letters, as its number, its way and its text.
  std::set<std::tuple<int, bool, std::string>> runs() const {
    std::set<std::tuple<int, bool, std::string>> found;
    int number = 0;
    for (const auto& [at, letter] : letters_) {
      const int next = number + 1;
      for (const int down : {0, 1}) {
        const auto along = [&](int i) {
          return letters_.find({at.first + i * down, at.second + i * (1 - down)});
        };
        if (along(-1) != letters_.end() || along(1) == letters_.end()) continue;
        std::string text;
        for (int i = 0; along(i) != letters_.end(); ++i) text += along(i)->second;
        found.emplace(number = next, down == 1, text);
      }
    }
    return found;
  }

  bool isOnePiece() const {
    auto left = letters_;
    for (std::vector stack{left.begin()->first}; !stack.empty();) {
      const auto [y, x] = stack.back();
      stack.pop_back();
      if (left.erase({y, x}) > 0)
        stack.insert(stack.end(), {{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}});
    }
    return left.empty();
  }

 private:
  std::map<std::pair<int, int>, std::string> letters_;
};

void expectLawful(const Plan& plan) {
  const Puzzle puzzle = built(plan);
  EXPECT_EQ(puzzle.clues.size() + puzzle.leftOut.size(), plan.entries.size());
  if (puzzle.clues.empty()) return;
  const Reader reader(parseJson(ipuzOf(puzzle)));
  std::set<std::tuple<int, bool, std::string>> listed;
  std::multiset<std::string> accounted;
  for (const Puzzle::Clue& clue : puzzle.clues) {
    listed.emplace(clue.number, clue.isDown, clue.answer);
    accounted.insert(clue.answer);
  }
  for (const auto& [entry, reason] : puzzle.leftOut) accounted.insert(plan.entries[entry].answer);
  std::multiset<std::string> given;
  for (const auto& entry : plan.entries) given.insert(entry.answer);
  EXPECT_EQ(accounted, given);
  EXPECT_EQ(reader.runs(), listed) << planToLink(plan);
  EXPECT_TRUE(reader.isOnePiece()) << planToLink(plan);
  EXPECT_TRUE(plan.width == 0 || std::cmp_less_equal(puzzle.width, plan.width));
  EXPECT_TRUE(plan.height == 0 || std::cmp_less_equal(puzzle.height, plan.height));
}

/// A small alphabet makes words that overlap and contain each other.
std::string randomWords(Random& random, U32 count) {
  const U32 alphabet = 2 + random.below(12);
  std::string words;
  for (U32 word = 0; word < count; ++word) {
    words += word == 0 ? "" : " ";
    for (U32 left = 1 + random.below(8); left > 0; --left)
      words += static_cast<char>('A' + random.below(alphabet));
  }
  return words;
}

TEST(Crossword, RandomListsKeepTheRules) {
  Random random("lists", Stream::Carving);
  for (int seed = 0; seed < 150; ++seed) {
    const bool searches = seed % 10 == 0;
    const char* quick = seed % 5 == 1 ? "&build=beam" : "&build=greedy";
    std::string link = "seed=" + std::to_string(seed) + (searches ? "" : quick);
    if (seed % 3 == 0)
      link += "&width=" + std::to_string(random.below(12)) +
              "&height=" + std::to_string(random.below(12));
    expectLawful(planOf(randomWords(random, 1 + random.below(seed % 5 < 2 ? 16 : 60)), link));
  }
}

constexpr const char* kFruit =
    "APRICOT BANANA CHERRY DAMSON ELDERBERRY GRAPE LEMON MANGO NECTARINE ORANGE PEACH QUINCE "
    "RAISIN SATSUMA TANGERINE MELON";

TEST(Crossword, BacktrackingIsTightAndBeatsGreedy) {
  const Puzzle searched = built(planOf(kFruit));
  const Puzzle greedy = built(planOf(kFruit, "build=greedy"));
  EXPECT_EQ(searched.clues.size(), 16);
  EXPECT_LE(searched.squares.size(), 13 * 16);
  EXPECT_GE(searched.crossings, 1.1 * 16);
  EXPECT_LT(searched.squares.size(), greedy.squares.size());
  EXPECT_GT(searched.crossings, greedy.crossings);
}

TEST(Crossword, BeamSearchPlacesAsManyAsBacktrackingAndCrossesThemMore) {
  for (const std::string room : {"", "&width=12&height=9"}) {
    const Puzzle beam = built(planOf(kFruit, "build=beam" + room));
    const Puzzle backtracked = built(planOf(kFruit, "build=backtracking" + room));
    EXPECT_GE(beam.clues.size(), backtracked.clues.size()) << room;
    EXPECT_GE(beam.crossings, backtracked.crossings) << room;
  }
  EXPECT_EQ(planToJson(planOf(kFruit, "build=greedy,beam"))["v"], 2);
}

TEST(Crossword, TrialsLeaveOutNoPlaceThatFits) {
  const Plan plan = planOf(kFruit, "build=greedy");
  const Lexicon words(plan);
  BuilderRun run(plan, words, *plan.builders.back());
  crossword::Board board(words, plan);
  for (Step step = 0; step < 400; step += 7) {
    run.track().runTo({Lockstep::kFirst, step});
    board.restore(run.layout());
    std::set<std::pair<U32, U32>> fitting;
    for (U32 word = 0; word < words.size(); ++word) {
      for (const crossword::Placement place : board.crossingsFor(word)) {
        if (!board.placeOf(word) && board.judge(word, place).kind == crossword::Verdict::Fits)
          fitting.emplace(word, place.bits());
      }
    }
    for (const auto [word, place] : board.trials()) fitting.erase({word, place.bits()});
    EXPECT_TRUE(fitting.empty()) << "at step " << step;
  }
}

TEST(Crossword, TheSeedDecidesTheLayoutAndThePick) {
  const auto fileFor = [](const std::string& link) {
    return ipuzOf(built(planOf(kFruit, "count=6&" + link)));
  };
  EXPECT_EQ(fileFor("seed=a"), fileFor("seed=a"));
  EXPECT_NE(fileFor("seed=a"), fileFor("seed=b"));
  EXPECT_EQ(Lexicon(planOf(kFruit, "count=6")).size(), 6);
}

TEST(Crossword, NoWordIsDroppedSilently) {
  const Puzzle puzzle = built(planOf("cat tan Cat a xyz !! catamaran", "width=5&height=5"));
  ASSERT_EQ(puzzle.leftOut.size(), 5);
  for (std::size_t i = 0; const char* cause : {"duplicate", "one letter", "shares no letter",
                                               "no letters", "does not fit"})
    EXPECT_PRED2(mentions, puzzle.leftOut[i++].reason, cause);
  EXPECT_PRED2(mentions, refusalOf([] { planOf(std::string(41, 'a')); }), "40 letters");
}

TEST(Crossword, AStepLooksTheSameHoweverItIsReached) {
  const Plan plan = planOf("APPLE PEAR PLUM LIME MELON LEMON", "build=beam,backtracking");
  crossword::BuilderTimeline wandering(plan);
  const auto lookOf = [](const crossword::BuilderTimeline& timeline) {
    const BuilderRun::Note note = timeline[1].note();
    return std::tuple(timeline[0].layout(), timeline[1].layout(), note.deed, note.word, note.place,
                      note.round);
  };
  Random random("steps", Stream::Carving);
  for (Step step = 0, round = 0; round < 40; ++round) {
    step = round % 2 == 0 ? random.below(round % 4 == 0 ? 150 : 30'000)
                          : std::max<Step>(step - random.below(30), 0);
    crossword::BuilderTimeline fresh(plan);
    fresh.seek({Lockstep::kFirst, step}, Deadline::never(), 0);
    wandering.seek({Lockstep::kFirst, step}, Deadline::never(), 100);
    ASSERT_TRUE(lookOf(wandering) == lookOf(fresh)) << "at step " << step;
  }
}

TEST(Crossword, ALinkKeepsThePlanAndHidesTheAnswers) {
  const Plan plan =
      planOf(kFruit, "title=Fruit%20%26%20nuts&width=20&build=greedy,backtracking&count=9");
  EXPECT_EQ(crossword::planFromJson(linkToJson(planToLink(plan))), plan);
  for (const auto& entry : plan.entries) EXPECT_FALSE(mentions(planToLink(plan), entry.answer));
}

TEST(Crossword, ExportsKeepTextAsTextOrSayWhatTheyCannotHold) {
  const Puzzle puzzle = built(planOf("КОТ ТОК", "title=%3Ci%3E"));
  EXPECT_PRED2(mentions, ipuzOf(puzzle), "&lt;b&gt; &amp; КОТ (3)");
  EXPECT_PRED2(mentions, svgOf(puzzle, true), "<title>&lt;i&gt;</title>");
  EXPECT_FALSE(mentions(svgOf(puzzle, false), "К"));
  EXPECT_PRED2(mentions, refusalOf([&] { puzOf(puzzle); }), "cannot hold the \"");
}

}  // namespace
}  // namespace clew::test
