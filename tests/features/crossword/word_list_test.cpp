#include <gtest/gtest.h>

#include <set>

#include "features/crossword/letters.hpp"
#include "features/crossword/whole.hpp"
#include "features/crossword/writers.hpp"
#include "scene/link.hpp"
#include "support/reading.hpp"

namespace clew::test {
namespace {

using crossword::Entry;
using crossword::readWordList;
using crossword::Separator;
using crossword::spell;
using crossword::WordList;

const std::vector<Entry>& space() {
  static const std::vector<Entry> kEntries{{"solar wind", "Particles from the Sun"},
                                           {"comet", "Icy visitor, often with a tail"},
                                           {"crater", "An impact's \"footprint\""},
                                           {"x-ray", "Light that sees bones: unseen - but real"}};
  return kEntries;
}

std::string typed(const std::string& head, const std::string& between, bool clueFirst = false,
                  bool numbered = false) {
  std::string text = head;
  int number = 0;
  for (const auto& [answer, clue] : space()) {
    text += (numbered ? std::to_string(++number) + ". " : "") + (clueFirst ? clue : answer);
    text += between + (clueFirst ? answer : clue) + "\r\n";
  }
  return text;
}

TEST(WordList, AnySeparatorEitherWayRoundWithAnyHeadOrNumbering) {
  for (const std::string between : {"\t", ",", ", ", ";", ": ", " - ", " \u2013 ", "|", " | "}) {
    for (const bool clueFirst : {false, true}) {
      for (const std::string& head :
           {std::string(), std::string("\ufeffSpace words\n"),
            clueFirst ? "Clue" + between + "Answer\n" : "Word" + between + "Hint\n"}) {
        const std::string text = typed(head, between, clueFirst, head.size() % 2 == 0);
        EXPECT_EQ(readWordList(text).entries, space()) << text;
      }
    }
  }
}

TEST(WordList, ATitleIsToldOf) {
  const WordList list = readWordList(typed("Space words\n\n", ": "));
  EXPECT_EQ(list.title, "Space words");
  EXPECT_PRED2(mentions, list.notices.at(0), "title");
}

TEST(WordList, QuotesAndExtraColumns) {
  const std::vector<Entry> expected{
      {"comet", "Icy, with a \"tail\""}, {"orbit", "A path around"}, {"moon", "=1+1"}};
  EXPECT_EQ(readWordList("1,easy,comet,\"Icy, with a \"\"tail\"\"\",\n2,easy,orbit,\"A "
                         "path\naround\",\n3,easy,moon,=1+1,\n,,,,\n4,easy,,\n")
                .entries.at(1),
            expected[1]);
  EXPECT_EQ(readWordList("Level;Clue;Answer;Page\na;\"Icy, with a \"\"tail\"\"\";comet;3\nb;A path "
                         "around;orbit;4\nc;=1+1;moon;5")
                .entries,
            expected);
}

TEST(WordList, AHeaderEndsWhatIsAboveItAndSettlesTheSeparator) {
  EXPECT_EQ(readWordList("```csv\nPets\nSaved on,Monday\nWord,Clue\ncat,\ndog,\n```").entries,
            (std::vector<Entry>{{"cat", ""}, {"dog", ""}}));
}

TEST(WordList, AnswersAloneAndTheFirstSpace) {
  EXPECT_EQ(readWordList("solar wind\ncomet\nblack hole").entries,
            (std::vector<Entry>{{"solar wind", ""}, {"comet", ""}, {"black hole", ""}}));
  EXPECT_EQ(readWordList("cat, dog, hen").entries.size(), 3);
  EXPECT_EQ(readWordList("cat It purrs, at times\ndog It barks\nhen Layer").entries.at(0),
            (Entry{"cat", "It purrs, at times"}));
}

TEST(WordList, TheGuessCanBeCorrected) {
  EXPECT_EQ(readWordList("cat gato\ndog perro", Separator::Space).entries.at(1),
            (Entry{"dog", "perro"}));
  EXPECT_EQ(readWordList("cat,gato\ndog,perro", {}, true).entries.at(1), (Entry{"perro", "dog"}));
  EXPECT_EQ(readWordList("The Milky Way\nThe Big Dipper", Separator::None).entries.at(0).answer,
            "The Milky Way");
}

TEST(WordList, Windows1252KeepsItsDashes) {
  EXPECT_EQ(readWordList("caf\xe9 \x96 A \x93shop\x94\nthe \x96 An article").entries.at(0),
            (Entry{"café", "A “shop”"}));
}

TEST(WordList, MarkdownJsonAndAlternateLines) {
  std::string markdown = "# Space\n\n| Word | Meaning |\n|---|:--|\n";
  Json map;
  Json objects;
  Json pairs;
  for (const auto& [answer, clue] : space()) {
    markdown.append("| **").append(answer).append("** | ").append(clue).append(" |\n");
    map[answer] = clue;
    objects.push_back({{"id", 1}, {"Clue", clue}, {"answer", answer}});
    pairs.push_back(Json::array({answer, clue}));
  }
  for (const std::string& text :
       {markdown, dumpJson(map, 2), dumpJson(objects), dumpJson(pairs),
        dumpJson({{"title", "Space"}, {"words", objects}}), typed("", "\n"), typed("4\n", "\n"),
        typed("Space words\n\n", "\n"), typed("", "\n", true), typed("", "\n", false, true)})
    EXPECT_EQ(readWordList(text).entries, space()) << text;
  EXPECT_EQ(readWordList(markdown).title, "Space");
}

TEST(WordList, OtherWaysToTypeOneListGiveThatList) {
  const std::vector<Entry> fruit{
      {"apple", "A red fruit"}, {"pear", "A green fruit"}, {"plum", "It has a stone"}};
  // In each, # is the line's number, @ its answer and $ its clue.
  for (const std::string pattern :
       {"@ -> $\n", "@ → $\n", "@      $\n", "@\t\t$\n", "\t@ - $\n", "● @ - $\n", "o\t@ - $\n",
        "#\t@ - $\n", "#: @ - $\n", "#- @: $\n", "#A. @ - $\n", "# Down: $ - @\n", "@:\n$\n",
        "Word: @\nClue: $\n\n", "Q: $\nA: @\n", "#. $\nAnswer: @\n", "@ - $\v", "@\u202f: $\n"}) {
    std::string text;
    for (std::size_t i = 0; i < fruit.size(); ++i) {
      const std::string numbered = replacedAll(pattern, "#", std::to_string(i + 1));
      text += replacedAll(replacedAll(numbered, "@", fruit[i].answer), "$", fruit[i].clue);
    }
    EXPECT_EQ(readWordList(text).entries, fruit) << text;
  }
}

TEST(WordList, JsonOfAnyLayoutLosesNothing) {
  const std::vector<Entry> fruit{{"apple", "Red; round"}, {"pear", "Green"}};
  for (
      const std::string text :
      {R"([{"word": "apple", "definitions": ["Red", "round"]}, {"word": "pear", "definitions": ["Green"]}])",
       R"([{"name": "apple", "text": "Red; round"}, {"text": "Green", "name": "pear"}])",
       R"([{"word": "apple", "translation": "Red; round"}, {"word": "pear", "translation": "Green"}])",
       R"({"words": ["apple", "pear"], "clues": ["Red; round", "Green"]})",
       R"({"apple": {"clue": "Red; round"}, "pear": {"clue": "Green"}})",
       R"({"across": {"1": {"clue": "Red; round", "answer": "apple"}}, "down": {"2": {"clue": "Green", "answer": "pear"}}})",
       "```json\n[[\"apple\", \"Red; round\"], [\"pear\", \"Green\"]]\n```\n"})
    EXPECT_EQ(readWordList(text).entries, fruit) << text;
  EXPECT_EQ(
      readWordList(R"({"word": "A unit", "meaning": "A sense", "noun": "A name"})").entries.size(),
      3);
  EXPECT_PRED2(
      mentions,
      listed(readWordList(R"([{"word": "pear", "clue": "Green", "tag": "food"}])").notices),
      "food");
}

TEST(WordList, UntidyRowsLoseNothing) {
  const std::string tidy = "moon - It circles us\nsun - It shines by day\n";
  for (const auto& [text, index, entry] : std::vector<std::tuple<std::string, std::size_t, Entry>>{
           {"What is the capital of France? Paris\nWho, in 1609, saw moons? Galileo\n",
            1,
            {"Galileo", "Who, in 1609, saw moons?"}},
           {"3 x 4\ttwelve\n2 x 5\tten\n6 + 1\tseven\n", 0, {"twelve", "3 x 4"}},
           {"1 x 4\tfour\n2 x 4\teight\n3 x 4\ttwelve\n", 2, {"twelve", "3 x 4"}},
           {"7 days in all\tweek\n12 months in all\tyear\n60 minutes in all\thour\n",
            1,
            {"year", "12 months in all"}},
           {"1 moon - It circles us\n2 sun - It shines\n", 1, {"sun", "It shines"}},
           {tidy + "cloud- It floats\n", 2, {"cloud", "It floats"}},
           {"cloud- It floats\n" + tidy, 0, {"cloud", "It floats"}},
           {tidy + "flood: Too much water\n", 2, {"flood", "Too much water"}},
           {"flood: Too much - water\n" + tidy, 0, {"flood", "Too much - water"}},
           {tidy + "planet—It orbits\n", 2, {"planet", "It orbits"}},
           {"planet—It orbits\nmoon—It circles us\n", 0, {"planet", "It orbits"}},
           {tidy + "planet (n.) - It orbits\n", 2, {"planet", "(n.) It orbits"}},
           {"a) planet - It orbits\nb) moon - It circles\n", 0, {"planet", "It orbits"}},
           {"Across\n1. moon - It circles us\n3. sun - It shines\nDown\n2. star - It twinkles\n",
            2,
            {"star", "It twinkles"}},
           {"moon,It circles us\nstar,About 1,000 are visible\n",
            1,
            {"star", "About 1,000 are visible"}},
           {"moon,It circles us\nsun,Hot,bright and far\nmars,It is red\n",
            1,
            {"sun", "Hot,bright and far"}},
           {"acid: It burns\nbase: It is soapy\nsolution: hint\nsalt: It is white\n",
            0,
            {"acid", "It burns"}},
           {"acid,It burns\nsolution,hint\nsalt,It is white\n", 1, {"solution", "hint"}},
           {"nail,3\" long\nscrew,2\" long\nhello,\"Hi\" or \"Hey\"\n",
            2,
            {"hello", R"("Hi" or "Hey")"}},
           {tidy + "a) planet - It orbits\n", 2, {"planet", "It orbits"}},
           {"E. coli - A germ\nT. rex - A dinosaur\n", 0, {"E. coli", "A germ"}},
           {"2 times 6\ttwelve\n3 times 3\tnine\n4 plus 6\tten\n", 0, {"twelve", "2 times 6"}},
           {tidy + "power - 2**3 or 3**2\n", 2, {"power", "2**3 or 3**2"}},
           {tidy + "sum- 2 + 2 = 4 is one\n", 2, {"sum", "2 + 2 = 4 is one"}},
           {"star - It twinkles\n\n" + tidy, 0, {"star", "It twinkles"}},
           {"perro\ndog\n\ngato\ncat\n", 1, {"gato", "cat"}},
           {"up\nTo the sky\ndown\nTo the ground\nleft\nNot to the right\n",
            1,
            {"down", "To the ground"}},
           {"up\ndown\nacross\nleft\n", 1, {"down", ""}}}) {
    const WordList list = readWordList(text);
    ASSERT_LT(index, list.entries.size()) << text;
    EXPECT_EQ(list.entries[index], entry)
        << text << list.entries[index].answer << " / " << list.entries[index].clue;
  }
}

TEST(WordList, WhatIsLeftOutOrInDoubtIsTold) {
  const WordList list = readWordList(
      "moon - It circles us\nDown:\nflood: Too much water\nC++ code - A program\nsun\nMoon - "
      "Again\nstar - It twinkles\n");
  EXPECT_EQ(list.doubts, (std::vector<std::string>{"", "has another separator than the rest",
                                                   R"(loses "++", which has no square)",
                                                   "has no clue", "is a duplicate", ""}));
  EXPECT_PRED2(mentions, listed(list.notices), R"("Down" is taken as a heading)");
  EXPECT_PRED2(mentions,
               listed(readWordList("Word,Clue,Page\ncat,It purrs,17\ndog,It barks,4\n").notices),
               R"(Column 3, with "17", is left out)");
}

TEST(WordList, OtherEncodingsAreDetectedOrGiven) {
  const std::string russian =
      "\xea\xee\xf2,\xcc\xff\xf3\xea\xe0\xe5\xf2\n\xf1\xee\xe1\xe0\xea\xe0,"
      "\xcb\xe0\xe5\xf2\n\xec\xfb\xf8\xfc,\xcf\xe8\xf9\xe8\xf2";
  EXPECT_EQ(readWordList(russian).entries.at(0), (Entry{"кот", "Мяукает"}));
  EXPECT_EQ(
      readWordList("\x83\x6c\x83\x52,cat\n\x83\x43\x83\x6b,dog\n\x83\x54\x83\x4e\x83\x89,cherry")
          .entries.at(2)
          .answer,
      "サクラ");
  EXPECT_EQ(readWordList("pi\xf1"
                         "ata,You hit it at a party\ncake,It has candles")
                .entries.at(0)
                .answer,
            "piñata");
  EXPECT_EQ(readWordList("na\xefve,too trusting\nsimple,not hard").entries.at(0).answer, "naïve");
  EXPECT_EQ(readWordList("café,A shop\nplanet,It orbits a star").entries.at(0).answer, "café");
  EXPECT_EQ(readWordList("\xea\xee\xf2,cat", {}, {}, "WINDOWS-1253").entries.at(0).answer, "κξς");
}

TEST(WordList, RefusalsNameTheirCause) {
  std::string many;
  for (int i = 0; i < 301; ++i) many += "w" + std::to_string(i) + "\n";
  for (const auto& [text, cause] : {std::pair<std::string, std::string>{" \n,,\n", "empty"},
                                    {many, "300"},
                                    {"Word,Clue", "no words"},
                                    {std::string("a\0\0\1", 4), "binary"}})
    EXPECT_PRED2(mentions, refusalOf([&] { readWordList(text); }), cause);
}

TEST(Spelling, LettersAndLengths) {
  for (const auto& [answer, text, lengths] :
       std::vector<std::array<std::string, 3>>{{"solar wind", "SOLARWIND", "5,4"},
                                               {"X-ray", "XRAY", "1-3"},
                                               {"St. Paul's", "STPAULS", "2,5"},
                                               {"R2 d2!", "R2D2", "2,2"},
                                               {"cafe\u0301", "CAFÉ", "4"},
                                               {"Straße", "STRASSE", "7"},
                                               {"żółć", "ŻÓŁĆ", "4"},
                                               {"ёжик", "ЁЖИК", "4"},
                                               {"ήλιος", "ΉΛΙΟΣ", "5"},
                                               {"ねこ", "ねこ", "2"},
                                               {"H₂O", "H2O", "3"},
                                               {"ﬁre", "FIRE", "4"},
                                               {"vie\u0323\u0302t", "VIỆT", "4"},
                                               {"தமிழ்", "தமிழ்", "3"},
                                               {"বাংলা", "বাংলা", "2"},
                                               {"ကြောင်", "ကြောင်", "2"}}) {
    EXPECT_EQ(spell(answer).text(), text);
    EXPECT_EQ(spell(answer).lengths, lengths);
  }
}

TEST(Spelling, WhatReleaseOneSpeltRightIsUnchanged) {
  const Json spellings = parseJson(fixture("v1/spellings.json"));
  ASSERT_GT(spellings.size(), 30);
  for (const auto& [answer, squares] : spellings.items())
    EXPECT_EQ(spell(answer).letters, split(textOf(squares), '|')) << answer;
}

crossword::Puzzle puzzleOf(const std::string& list) {
  return buildWhole(crossword::planFromJson(planJsonOf(readWordList(list))));
}

TEST(Spelling, TurkishIsChosenForATurkishListAndTravelsInItsLink) {
  EXPECT_EQ(spell("kedi").text(), "KEDI");
  const crossword::Plan plan = crossword::planFromJson(planJsonOf(readWordList("kedi\nbalık\n")));
  EXPECT_PRED2(mentions, planToLink(plan), "v=2");
  EXPECT_EQ(crossword::planFromJson(linkToJson(planToLink(plan))), plan);
  std::set<std::string> answers;
  for (const auto& clue : buildWhole(plan).clues) answers.insert(clue.answer);
  EXPECT_EQ(answers, (std::set<std::string>{"KEDİ", "BALIK"}));
}

TEST(Puzzle, HebrewRunsFromTheRight) {
  const Json ipuz = parseJson(ipuzOf(puzzleOf("שלום\nלחמ\nשמש\n")));
  ASSERT_FALSE(ipuz["clues"]["Across"].empty());
  for (const Json& clue : ipuz["clues"]["Across"]) {
    std::string word;
    std::size_t last = SIZE_MAX;
    for (const Json& cell : clue["cells"]) {
      EXPECT_LT(cell[0].get<std::size_t>(), last);
      last = cell[0];
      word += textOf(ipuz["solution"][cell[1].get<std::size_t>() - 1][last - 1]);
    }
    EXPECT_TRUE(word == "שלום" || word == "לחמ" || word == "שמש") << word;
  }
}

TEST(Puzzle, AnEnclosedGapIsMarked) {
  const crossword::Puzzle ring = puzzleOf("abc\nade\ncfg\nehg\n");
  ASSERT_EQ(ring.squares.size(), 9);
  for (std::size_t i = 0; i < 9; ++i) EXPECT_EQ(ring.squares[i].isEnclosed, i == 4);
  for (const auto& square : puzzleOf("abc\nade\n").squares) EXPECT_FALSE(square.isEnclosed);
}

TEST(Puzzle, APuzFileIsVersionTwoOnlyIfItsCluesNeedIt) {
  const auto versionOf = [](const std::string& file) { return file.substr(0x18, 3); };
  EXPECT_EQ(versionOf(puzOf(puzzleOf("café: It’s a shop\nface: A front\n"))), "1.3");
  const std::string file = puzOf(puzzleOf("cat: It purrs…\ntar: Смола\n"));
  EXPECT_EQ(versionOf(file), "2.0");
  EXPECT_PRED2(mentions, file, "It purrs…");
  EXPECT_PRED2(mentions, refusalOf([] { puzOf(puzzleOf("café: Кафе\nface: A front\n")); }),
               "accents in the grid");
}

}  // namespace
}  // namespace clew::test
