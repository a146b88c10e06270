#include <gtest/gtest.h>

#include <functional>

#include "io/read/moving_ai.hpp"
#include "io/read/read.hpp"
#include "io/spellings.hpp"
#include "scene/scene_json.hpp"
#include "support/reading.hpp"

namespace clew::test {
namespace {

TEST(Text, BlocksAreTiles) {
  const Sketch sketch = sketchIn(kBlocks);
  EXPECT_EQ(sketch.drawing.space().size(), (Size{9, 7}));
  for (Cell tile = 0; tile < 63; ++tile)
    EXPECT_EQ(sketch.drawing.isFloor(tile), kBlocks[tile + tile / 9] != '#');
  EXPECT_EQ(lengthIn(kBlocks), 14);
  EXPECT_EQ(readFile(kBlocks).understood,
            "9 x 7 tiles from text, # is wall, start S at 1,1, goal E at 7,5");
}

TEST(Text, EverySpellingOfBlocksReadsTheSame) {
  expectAlike(
      {kBlocks, swapped(kBlocks, {{" ", "."}, {"E", "G"}}),
       swapped(kBlocks, {{"#", "X"}, {"S", "o"}, {"E", "x"}}),
       swapped(kBlocks, {{"#", "x"}, {" ", "."}, {"S", "A"}, {"E", "B"}}),
       swapped(kBlocks, {{"#", "\u2588"}, {"E", "F"}}),
       swapped(kBlocks, {{"#", "\u2588\u2588"}, {" ", "  "}, {"S", "S "}, {"E", "E "}}),
       swapped(kBlocks, {{"#", "# "}, {" ", "  "}, {"S", "S "}, {"E", "E "}}),
       swapped(kBlocks, {{"#", "%"}, {"S", "P"}, {"E", "."}}), swapped(kBlocks, {{"#", "*"}}),
       swapped(kBlocks, {{"#", "1"}, {" ", "0"}, {"S", "2"}, {"E", "3"}}),
       swapped(kBlocks, {{"#", "0"}, {" ", "1"}}),
       "maze = [\n\"" + swapped(kBlocks, {{"#\n#", "#\",\n\"#"}, {"#\n", "#\"\n"}}) + "]\n"},
      sketchIn(kBlocks));
  for (const char* size : {"9 7\n", "7 9\n", "7x9\n", "9\n7\n"})
    EXPECT_EQ(sketchIn(std::string(size) + kBlocks), sketchIn(kBlocks));
}

TEST(Text, EverySpellingOfATableReadsTheSame) {
  expectAlike(
      {tableOf(","), tableOf(";"), tableOf("\t"), tableOf(" "), tableOf(", "), tableOf("|"),
       tableOf(",", {{" ", ""}}), tableOf("\t", {{" ", ""}}),
       tableOf(",", {{"#", "0"}, {" ", "1"}}),
       tableOf(";", {{"#", "1,0"}, {" ", "0,0"}, {"S", "2,0"}, {"E", "3,0"}}),
       tableOf(",", {{"#", "\"1\""}, {" ", "\"\""}, {"S", "\"Start\""}, {"E", "\"End\""}}),
       tableOf(",", {{"#", "TRUE"}, {" ", "FALSE"}}), swapped(tableOf(";"), {{"\n", ";;\n"}}),
       ",,,,,,,,,\n," + swapped(tableOf(",", {{" ", ""}}), {{"1\n1", "1\n,1"}}),
       "A,B,C,D,E,F,G,H,I\n" + tableOf(","),
       "[[" + swapped(tableOf(", "), {{"1\n1", "1],\n [1"}, {"1\n", "1]]\n"}})},
      sketchIn(kBlocks));
}

TEST(Text, EverySpellingOfLinesReadsTheSame) {
  const Sketch sketch = sketchIn(kLines);
  EXPECT_EQ(sketch.drawing.space().shape(), Shape::Square);
  EXPECT_EQ(lengthIn(kLines), 7);
  expectAlike({kLines, swapped(kLines, {{"+", "o"}, {"E", "G"}}),
               "+-+-+-+-+\n|S|   | |\n+ + + + +\n|   |   |\n+-+ +-+ +\n|     |E|\n+-+-+-+-+\n",
               ("+--+--+--+--+\n|  |     |  |\n+  +  +  +  +\n|     |     |\n"
                "+--+  +--+  +\n|        |  |\n+--+--+--+--+\n"),
               " _ _ _ _\n| |   | |\n|_  |_  |\n|_ _ _|_|\n",
               "_________\n| |   | |\n|__ |__ |\n|_____|_|\n",
               "┌─┬───┬─┐\n│S│   │ │\n│ │ │ │ │\n│   │   │\n├── └─┐ │\n│     │E│\n└─────┴─┘\n",
               "┌─┬───┬─┐\n│ ╵ ╷ ╵ │\n├─╴ └─┐ │\n└─────┴─┘\n",
               ("╔═══╦═══════╦═══╗\n║   ║       ║   ║\n║   ║   ║   ║   ║\n║       ║       ║\n"
                "╠════   ╚═══╗   ║\n║           ║   ║\n╚═══════════╩═══╝\n")},
              sketch);
}

TEST(Text, EndsComeFromMarkersThenGapsThenCorners) {
  EXPECT_EQ(endsIn("### ###\n      #\n# ### #\n#      \n##### #\n"), "3,0 5,4");
  EXPECT_EQ(endsIn("#######\n      #\n# ### #\n#\n#######\n"), "0,1 6,3");
  EXPECT_EQ(endsIn("### ###\n#     #\n# ###S#\n#     #\n#######\n"), "5,2 3,0");
  EXPECT_EQ(endsIn("#######\n#     #\n# ### #\n#     #\n#######\n"), "1,1 5,3");
  EXPECT_EQ(endsIn("#######\n#G S  #\n# ### #\n#    G#\n#######\n"), "3,1 1,1");
  EXPECT_EQ(endsIn("#######\n#G   S#\n# ### #\n#    G#\n#######\n"), "5,1 5,3");
  EXPECT_EQ(endsIn("+--+--+--+\n|        |\n+  +--+  +\n      |\n+--+--+--+\n"), "0,1 2,1");
  EXPECT_EQ(endsIn("  #######\n        #\n# ##### #\n#        \n#######  \n"), "0,0 8,4");
  EXPECT_EQ(readFile("#######\n#     #\n# ### #\n#     #\n#######\n").notices.size(), 2);
}

TEST(Text, LeadingSpacesCanBeFloor) { EXPECT_EQ(lengthIn("  #B\n# # \nA   \n### \n"), 5); }

TEST(Text, CorrectionsOverrideWhatWasUnderstood) {
  EXPECT_EQ(sketchIn(kBlocks, {.asLines = true}), sketchIn(kLines));
  EXPECT_EQ(sketchIn(kLines, {.asLines = false}), sketchIn(kBlocks));
  EXPECT_EQ(sketchIn(swapped(kBlocks, {{"###\n#S", "#QQ\nQS"}}), {.wall = "#,Q"}),
            sketchIn(kBlocks));
  EXPECT_EQ(lengthIn(swapped(kBlocks, {{"#     #", "#S    #"}}), {.start = "3,5", .goal = "1,1"}),
            6);
  EXPECT_EQ(lengthIn("0,0,0\n1,1,0\n0,0,0\n"), 4);
  EXPECT_EQ(lengthIn("0,0,0\n1,1,0\n0,0,0\n", {.wall = "0"}), 1);
}

TEST(Text, BadInputNamesItsCause) {
  const std::string blocks = kBlocks;
  const Swaps cases{
      {" \n\n", "empty"},
      {std::string("#####\n#\0\0\1\2", 11),
       "binary file, and not one that Clew reads: line 2, column 2"},
      {"Dear reader,\nthis is a letter.\n", "only words"},
      {swapped(blocks, {{"#     #", "#  S  #"}}),
       "two starts: S at line 2, column 2 and S at line 6, column 4"},
      {"qzq\nzqz\nqqz\n", "looks like a wall"},
      {"[[1,1,1],[1,0],[1,1,1]]", "Row 2 of the array has 2 tiles"},
      {"<?xml version='1.0'?><map width='2'", "not valid XML"},
      {"<?xml version='1.0'?><html/>", "not a Tiled map"},
      {R"({"nodes": [{"id": "Arad"}], "links": []})", "has no edges"},
      {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 2)\",0,1,0,0\n", "cut off"},
      {"3,4,5,6\n7,12,8,9\n2,2,3,1\n", "this table has 12"},
      {blocks.substr(0, 64), "Line 7 has 4 tiles where the others have 9. The file may be cut off"},
      {"9 7\n" + blocks.substr(0, 50), "cut off"},
      {tableOf(",").substr(0, 95), "Line 6 has 3 tiles"},
      {std::string(kLines).substr(0, 108), "line 6, before its bottom wall"},
      {swapped(kLines, {{"|       |       |", "|      |        |"}}), "line 4, column 8"},
      {blocks + "\n" + blocks, "second maze begins on line 9"},
      {"###\n###\n###\n", "all wall"},
      {"[[1,0,1],\n[1,0,1],\n[1,0", "never closed"},
      {R"({"name": "something else"})", "not a Clew scene"},
      {R"({"size": )", "not valid JSON"},
      {"PK\3\4rest", "workbook"},
      {"type octile\nheight 5000\nwidth 5000\nmap\n", "16,777,216"},
      {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "2 of its 3 rows"},
      {"tiles.createTilemap(hex`020002000101", "cut off"},
      {"tiles.createTilemap(hex`0200020001010101`, img`2 . 2`, [])",
       "has 3 tiles, but 2x2 needs 4"},
  };
  for (const auto& [input, cause] : cases)
    EXPECT_PRED2(mentions, refusalOf([&] { readFile(input).checked(); }), cause);
  EXPECT_PRED2(mentions, refusalOf([] { readFile(kBlocks, {.start = "0,0"}).checked(); }),
               "The start, 0,0, is on a wall");
  EXPECT_PRED2(mentions, refusalOf([] { readFile(std::string(kLargestFile + 1, '#')); }), "64 MB");
}

TEST(MovingAi, LettersAreGroundAndWaterIsApart) {
  const std::string map = "type octile\nheight 3\nwidth 4\nmap\n.SG.\nWWT.\n.W@.\n";
  EXPECT_EQ(lengthIn(map), 5);
  EXPECT_EQ(lengthIn(map, {.goal = "0,2"}), std::nullopt);
  EXPECT_EQ(lengthIn(map, {.start = "0,1", .goal = "1,2"}), 2);

  const Drawing drawing = sketchIn(map).drawing;
  const auto read = [&](const std::string& rows) {
    return readScenarios(linesOf("version 1\n" + rows), drawing);
  };
  const std::vector<Scenario> scenarios =
      read("0\tmy map.map\t4\t3\t0\t0\t3\t2\t5.41421356\n1 m 4 3 1 0 1 0 0\n");
  ASSERT_EQ(scenarios.size(), 2);
  EXPECT_EQ(scenarios[0].goal, (Place{3, 2}));
  EXPECT_NEAR(scenarios[0].length, 5.4142, 1e-9);
  EXPECT_PRED2(mentions, refusalOf([&] { read("0 m 4 3 2 1 0 0 1\n"); }),
               "Line 2 of the scenarios has its start, 2,1, on a wall");
  EXPECT_PRED2(mentions, refusalOf([&] { read("0 m 9 9 0 0 0 0 1\n"); }),
               "9x9, but this one is 4x3. They are for another map, or for this one scaled");
}

TEST(Text, AnUnmarkedMicromouseRunsFromTheBottomLeftToTheCentre) {
  const std::string plain = swapped(kLines, {{"S", " "}, {"E", " "}});
  EXPECT_EQ(endsIn(swapped(plain, {{"+", "o"}})), "0,2 1,1");
  EXPECT_EQ(endsIn(plain), "0,0 3,2");
}

TEST(Text, OtherEncodingsAreDetectedOrGiven) {
  const std::string western = "Labyrinthe \xe0 r\xe9soudre\n" + swapped(kBlocks, {{" ", "\xb7"}});
  EXPECT_EQ(sketchIn(western), sketchIn(kBlocks));
  EXPECT_PRED2(mentions, noticesOf(readFile(western)), "encoding");
  const std::string unmarked = utf16Of(kBlocks, false).substr(2);
  EXPECT_PRED2(mentions, refusalOf([&] { readFile(unmarked); }), "UTF-16");
  EXPECT_EQ(sketchIn(unmarked, {.encoding = "UTF-16LE"}), sketchIn(kBlocks));
  EXPECT_PRED2(mentions, refusalOf([&] { readFile(western, {.encoding = "UTF-8"}); }),
               "cannot be read as");
}

}  // namespace
}  // namespace clew::test
