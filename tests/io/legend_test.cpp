#include <map>

#include "io/spellings.hpp"

namespace clew::test {
namespace {

std::string rolesIn(const Reading& reading) {
  std::string text;
  for (const LegendRow& row : reading.legend)
    text += (text.empty() ? "" : ",") + row.symbol.name + "=" + row.role.text();
  return text;
}

TEST(Samples, EachHasItsShortestPath) {
  const std::vector<std::string> rows = split(fixture("mazes/expected.tsv"), '\n');
  ASSERT_GT(rows.size(), 20);
  for (const std::string& row : std::span(rows).subspan(1, rows.size() - 2)) {
    const std::vector<std::string> fields = split(row, '\t');
    if (fields[0].ends_with(".xlsx")) continue;
    const std::string file = fixture("mazes/" + fields[0]);
    EXPECT_EQ(lengthIn(file), std::stod(fields[1])) << fields[0];
    if (fields[0].ends_with(".png") || fields[0].ends_with(".bmp")) continue;
    for (const std::string& saved : {"\xef\xbb\xbf" + swapped(file, {{"\n", "\r\n"}}),
                                     utf16Of(file, true), "\n" + file + "\n\n"})
      EXPECT_EQ(sketchIn(saved), sketchIn(file)) << fields[0];
  }
}

TEST(Legend, TrailsAndThingsOnTheFloorAreFloor) {
  const std::string trail =
      "#########\n#S#~~~# #\n#~#~#~# #\n#~~~#~~~#\n### ###~#\n#     #E#\n#########\n";
  expectAlike({swapped(trail, {{"~", "X"}}), swapped(trail, {{"~", "."}}),
               swapped(trail, {{"~", "X"}, {"#", "*"}}),
               swapped(trail, {{"~", "#"}, {"#", "1"}, {" ", "0"}}),
               swapped(trail, {{"~", "#"}, {"#", "W"}, {" ", "."}}),
               swapped(kBlocks, {{"#     #E", "#K T?T#E"}}),
               swapped(kBlocks, {{"#", "🌳"}, {" ", "⬜"}, {"S", "👩‍🚀"}, {"E", "🪐"}})},
              sketchIn(kBlocks));
  EXPECT_PRED2(mentions, noticesOf(readFile(swapped(kBlocks, {{"#     #", "#  ?  #"}}))),
               R"("?" has no known role)");
}

TEST(Legend, AnyRowCanBeChangedAndTheOthersStay) {
  const std::string text = swapped(kBlocks, {{"#     #E", "#K ~ ?#E"}});
  EXPECT_EQ(rolesIn(readFile(text)), "blank=floor,#=wall,S=start,K=floor,~=floor,?=floor,E=goal");
  const Corrections given{.legend = rolesFromText("K=start, ~=5,?=coin")};
  EXPECT_EQ(rolesIn(readFile(text, given)), "blank=floor,#=wall,S=floor,K=start,~=5,?=coin,E=goal");
  // Thirteen moves that cost 1, and one that costs 5.
  EXPECT_EQ(lengthIn(text, given), 18);
  EXPECT_EQ(sketchIn(text, given).drawing.coins, std::vector<Cell>{50});
  for (const char* legend : {"0=wall", "1=floor"})
    EXPECT_EQ(rolesIn(readFile("0,0,0\n1,1,0\n0,0,0\n", {.legend = rolesFromText(legend)})),
              "0=wall,1=floor");
}

TEST(Legend, AWrongCorrectionIsToldBesideTheMaze) {
  const std::vector<std::pair<Corrections, std::string>> cases{
      {{.legend = {{"Q", "wall"}}}, R"(no "Q")"},
      {{.legend = {{"#", "lava"}}}, R"(no role "lava")"},
      {{.start = "0,0"}, "on a wall"},
      {{.goal = "99,1"}, "x from 0 to 8"},
      {{.edges = {-9, 0, 0, 0}}, "all of the grid"},
      {{.layer = "ground"}, "no layers"}};
  for (const auto& [corrections, cause] : cases) {
    const Reading reading = readFile(kBlocks, corrections);
    EXPECT_EQ(sketchIn(reading), sketchIn(kBlocks));
    EXPECT_PRED2(mentions, refusalOf([&] { Reading(reading).checked(); }), cause);
  }
}

TEST(Legend, CorrectingOneEndNeverMovesTheOther) {
  for (const char* text : {"### ###\n      #\n# ### #\n#      \n##### #\n",
                           "#######\n#     #\n# ### #\n#     #\n#######\n",
                           "#######\n#G S  #\n# ### #\n#    G#\n#######\n"}) {
    const std::vector<std::string> ends = split(endsIn(text), ' ');
    for (const std::string place : {"1,1", "5,3", "5,1", "1,3"}) {
      EXPECT_EQ(endsIn(text, {.start = place}), place + " " + ends[1]);
      EXPECT_EQ(endsIn(text, {.goal = place}), ends[0] + " " + place);
    }
  }
}

TEST(Extent, AnEmptyEdgeIsFloorOnlyWhereThereIsNoWall) {
  const std::string field = ",,,,,\n,,#,,,\n,S,#,E,,\n,,#,,,\n";
  for (const char* separator : {",", ";", "\t"}) {
    const std::string table = swapped(field, {{",", separator}});
    EXPECT_EQ(sketchIn(table).drawing.space().size(), (Size{6, 4})) << table;
    EXPECT_EQ(lengthIn(table), 6);
  }
  EXPECT_EQ(lengthIn("      \n  #   \n S#E  \n  #   \n"), 6);
  EXPECT_EQ(lengthIn(R"(["      ", "  #   ", " S#E  ", "  #   "])"), 6);
  EXPECT_PRED2(mentions, noticesOf(readFile(field)), "The other reading takes them for a margin");
  EXPECT_EQ(lengthIn(field, {.edges = {-1, 0, 0, 0}}), std::nullopt);
  EXPECT_EQ(lengthIn(field, {.edges = {-1, 0, 1, 0}}), 6);
}

TEST(Extent, ATitleOrAFenceChangesNothing) {
  const std::string table = "0,1,2,3\n0,1,0,0\n0,1,0,1\n0,0,0,1\n1,1,0,0\n";
  EXPECT_EQ(lengthIn("My maze,,,\n,,,\n" + table), 6);
  EXPECT_EQ(lengthIn("```json\n{\"maze\": [[0,1,0,0],\n[0,1,0,1],\n[0,0,0,1],\n[1,1,0,0]]}\n```\n"),
            6);
}

TEST(Extent, ASmallTablesLabelsAreNotMaze) {
  const std::string table = "0,1,0\n0,1,0\n0,0,0\n";
  for (const char* labelled : {"0,1,2\n0,1,0\n0,1,0\n0,0,0\n", "A,B,C\n0,1,0\n0,1,0\n0,0,0\n",
                               ",0,1,2\n0,0,1,0\n1,0,1,0\n2,0,0,0\n"})
    EXPECT_EQ(sketchIn(labelled), sketchIn(table)) << labelled;
}

TEST(Legend, WallsAreFoundWhereTheBorderMisleads) {
  for (const auto& [file, length] : std::vector<std::pair<std::string, double>>{
           {"0 1 0 0 0\n0 0 0 1 0\n0 0 0 0 0\n0 1 0 1 0\n0 0 0 1 0\n", 8},
           {"000000000\n0111110E0\n000001010\n011101110\n010000010\n011S11110\n000000000\n", 8},
           {"4444444\n4S10114\n4010104\n4110114\n4100014\n41111E4\n4444444\n", 10},
           {"....T\n.T...\n.TST.\n.TT.G\n", 5},
           {".#.##.#\n....#.#\n###...#\n#.#....\n.....##\n..#....\n", 11},
           {",X,X,,\n,,X,,X\nS,,,X,\n,,,,X\n,,E,,X\n,,,,X\nX,,,,\n", 4},
           {R"({"maze": [{"row": [1, 1, 1, 1]}, {"row": [1, 2, 3, 1]}, {"row": [1, 1, 1, 1]}]})",
            1}})
    EXPECT_EQ(lengthIn(file), length) << file;
}

TEST(Extent, RowsOfOpenObjectsAreFloor) {
  Json rows;
  for (const std::string row : {"....", "##.#", "...#", "...#"}) {
    rows.emplace_back();
    for (const char tile : row) rows.back().push_back({{"wall", tile == '#'}});
  }
  EXPECT_EQ(sketchIn(dumpJson(rows)).drawing, sketchIn("....\n##.#\n...#\n...#\n").drawing);
}

TEST(Extent, AKeyOrAPrintedPathIsNotMaze) {
  const std::string maze = "1 1 1 1 1\n1 S 0 0 1\n1 1 1 0 1\n1 E 0 0 1\n1 1 1 1 1\n";
  for (const std::string note :
       {"Path: [(1, 1), (1, 2)]\n", "S = start, E = exit\n", "S: start\n1: wall\n"}) {
    EXPECT_EQ(sketchIn(maze + note), sketchIn(maze)) << note;
    EXPECT_EQ(sketchIn(note + maze), sketchIn(maze)) << note;
  }
}

TEST(Digits, WithoutABorderOneMayBeTheFloor) {
  const Reading reading = readFile("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n");
  EXPECT_EQ(rolesIn(reading), "1=floor,0=wall");
  EXPECT_PRED2(mentions, noticesOf(reading), "This takes 0, and the other reading takes 1");
  EXPECT_EQ(rolesIn(readFile("1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n")), "1=wall,0=floor");
}

TEST(Digits, ManyAreCostsButAFewOnAFloorOfZerosAreNot) {
  for (const char* between : {"", " ", ","})
    EXPECT_EQ(lengthIn(swapped("1_9_3_5\n2_1_8_7\n6_1_1_4\n", {{"_", between}})), 2 + 1 + 1 + 1 + 4)
        << between;
  EXPECT_EQ(lengthIn("#####\n#S9E#\n#2#3#\n#145#\n#####\n"), 10);
  EXPECT_EQ(lengthIn("1111111\n1204501\n1060731\n1000001\n1111111\n"), 5);
}

TEST(Hints, NumbersBesideAGridAreItsEndsWhicheverWayFits) {
  const std::string table = tableOf(" ", {{"S", "0"}, {"E", "0"}});
  for (const std::string& text :
       {"9 7\n5 5\n7 1\n" + table, "7 9\n5 5\n1 7\n" + table, "9 7 5 5 7 1\n" + table,
        "5,5\n1,7\n" + table, table + "\n5 5\n7 1\n", "Start: (5, 5)\nGoal: (7, 1)\n" + table,
        "9 7\n6 6\n8 2\n" + table})
    EXPECT_EQ(endsIn(text), "5,5 7,1") << text;
  EXPECT_PRED2(mentions, noticesOf(readFile("9 7\n1 3\n5 5\n" + table)),
               "read as x and y. The other reading takes them as row and column");
  EXPECT_PRED2(mentions, noticesOf(readFile("9 7\n0 0\n9 9\n" + table)), "on a wall or outside");
}

Sheet sheetOf(const std::function<SheetCell(char)>& cellFor, const std::string& name = "Sheet") {
  Sheet sheet{name, {{1, 0, "Homework", 0x203040}}};
  for (std::uint32_t tile = 0; tile < 63; ++tile) {
    SheetCell cell = cellFor(kBlocks[tile + tile / 9]);
    cell.column = 1 + tile % 9;
    cell.row = 2 + tile / 9;
    if (!cell.value.empty() || cell.fill) sheet.cells.push_back(cell);
  }
  return sheet;
}

TEST(Sheet, ValuesAndFillsReadTheSame) {
  using Looks = std::map<char, std::pair<std::string, std::optional<std::uint32_t>>>;
  const std::vector<Looks> all{
      {{'#', {"1", 0xffff99}},
       {' ', {"", 0xffff99}},
       {'S', {"S", 0xffff99}},
       {'E', {"E", 0x2277f5}}},
      {{'#', {"", 0x333333}},
       {' ', {"", 0xffff99}},
       {'S', {"S", 0xffff99}},
       {'E', {"E", 0x2277f5}}},
      {{'#', {"", 0xd9d9d9}}, {'S', {"Start", {}}}, {'E', {"End", {}}}},
      {{'#', {"", 0xddebf7}}, {' ', {"", 0xffffff}}, {'S', {"", 0x00b050}}, {'E', {"", 0xff0000}}},
      {{'#', {"1", {}}}, {' ', {"0", {}}}, {'S', {"0", 0xc6efce}}, {'E', {"0", 0xffc7ce}}},
      {{'#', {"0", 0x4472c4}}, {' ', {"0", {}}}, {'S', {"S", {}}}, {'E', {"E", {}}}}};
  for (Looks looks : all) {
    const Sheet sheet =
        sheetOf([&](char c) { return SheetCell{0, 0, looks[c].first, looks[c].second}; });
    const Reading reading = readWorkbook({sheet}).checked();
    EXPECT_EQ(sketchIn(reading), sketchIn(kBlocks)) << reading.understood;
  }
  EXPECT_PRED2(mentions, refusalOf([] { readWorkbook({{"Sheet", {{0, 0, "", 0xffffff}}}}); }),
               "no values and no fills");
}

TEST(Sheet, TheMazeIsChosenOverAFullerSheetAndEitherCanBeAskedFor) {
  Sheet marks{"Marks", {}};
  for (std::uint32_t i = 0; i < 200; ++i)
    marks.cells.push_back({i % 8, i / 8, std::to_string(1 + i * i % 17 % 9), {}});
  const std::vector<Sheet> sheets{
      marks,
      sheetOf([](char c) { return SheetCell{0, 0, c == ' ' ? "" : std::string{c}, {}}; }, "Level")};
  const Reading reading = readWorkbook(sheets);
  EXPECT_EQ(sketchIn(reading), sketchIn(kBlocks));
  EXPECT_PRED2(mentions, noticesOf(reading), R"(this is "Level". It also has "Marks")");
  EXPECT_EQ(sketchIn(readWorkbook(sheets, {.layer = "Marks"})).drawing.space().size(),
            (Size{8, 25}));
}

}  // namespace
}  // namespace clew::test
