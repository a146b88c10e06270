#include <gtest/gtest.h>

#include "features/crossword/letters.hpp"
#include "features/crossword/word_list.hpp"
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
  for (const std::string between : {"\t", ",", ", ", ";", ": ", " - ", " \u2013 "}) {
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
                                               {"ねこ", "ねこ", "2"}}) {
    EXPECT_EQ(spell(answer).text(), text);
    EXPECT_EQ(spell(answer).lengths, lengths);
  }
}

}  // namespace
}  // namespace clew::test
