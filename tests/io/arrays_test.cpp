// Mazes in JSON, in programs, as walls for each cell, and from Tiled.

#include "base/packing.hpp"
#include "io/spellings.hpp"
#include "space/compass.hpp"

namespace clew::test {
namespace {

/// The small maze with each symbol and each row spelt some way.
std::string rowsOf(const Swaps& cells, const std::string& open, const std::string& between,
                   const std::string& close) {
  std::string text;
  for (const std::string& row : split(kBlocks, '\n')) {
    for (std::size_t x = 0; x < row.size(); ++x)
      text += (x == 0 ? open : between) + swapped(row.substr(x, 1), cells);
    text += row.empty() ? "" : close;
  }
  return text;
}

std::string listOf(const Swaps& cells) {
  std::string rows = rowsOf(cells, "[", ",", "],");
  rows.back() = ']';
  return "[" + rows;
}

const Swaps& digits() {
  static const Swaps kDigits{{"#", "1"}, {" ", "0"}, {"S", "2"}, {"E", "3"}};
  return kDigits;
}
const Swaps& unmarked() {
  static const Swaps kUnmarked{{"#", "1"}, {" ", "0"}, {"S", "0"}, {"E", "0"}};
  return kUnmarked;
}

void expectBlocks(const std::vector<std::string>& files) {
  for (const std::string& file : files) {
    for (const std::string& saved : {file, swapped(file, {{"\n", "\r\n"}})}) {
      try {
        EXPECT_EQ(sketchIn(saved), sketchIn(kBlocks)) << saved << readFile(saved).understood;
      } catch (const InputError& error) {
        ADD_FAILURE() << error.what() << '\n' << saved;
      }
    }
  }
}

TEST(Arrays, TheLargestAnywhereInJson) {
  const auto objects = [](const char* wall, const char* floor, const char* start,
                          const char* goal) {
    return listOf({{"#", wall}, {" ", floor}, {"S", start}, {"E", goal}});
  };
  expectBlocks(
      {listOf(digits()),
       R"({"size": [9, 7], "seed": 4, "level": {"path": [[1, 1], [1, 2]], "small": [[0, 1, 0], [1, 0, 1]], "rows": )" +
           listOf(digits()) + "}}",
       R"({"maze": [)" + rowsOf({}, "\"", "", "\",") + R"(""]})",
       R"({"text": ")" + swapped(kBlocks, {{"\n", "\\n"}}) + "\"}",
       R"({"width": 9, "data": [)" + rowsOf(digits(), "", ",", ",").substr(0, 125) + "]}",
       objects("\"wall\"", "\"path\"", "\"start\"", "\"end\""),
       objects("true", "false", "\"S\"", "\"E\""), objects("\"#\"", "null", "\"S\"", "\"E\""),
       objects(R"({"type": "wall"})", R"({"type": "floor"})", R"({"type": "start"})",
               R"({"type": "exit"})"),
       objects(R"({"isWall": true, "isStart": false})", R"({"isWall": false})",
               R"({"isStart": true})", R"({"isFinish": true})"),
       objects(R"({"walkable": false})", R"({"walkable": true})",
               R"({"walkable": true, "start": true})", R"({"walkable": true, "goal": true})")});
}

TEST(Arrays, InAnyLanguage) {
  const Swaps characters{{"#", "'#'"}, {" ", "' '"}, {"S", "'S'"}, {"E", "'E'"}};
  expectBlocks(
      {"# It's a maze [9 x 7]\nMAZE: list[list[int]] = [  # rows\n" +
           rowsOf(digits(), "  [", ", ", "],  # a row (of 9)\n") + "]\nMOVES = [(0, 1), (1, 0)]\n",
       "\"\"\"A maze.\n\nIt has walls, and floor.\nSolve it.\n\"\"\"\nmaze = np.array([\n" +
           rowsOf(digits(), "(", ", ", "),\n") + "], dtype=int)\n",
       "#include <stdio.h>\n/* {1, 2, 3} */\nint main() {\n  int maze[7][9] = {\n" +
           rowsOf(digits(), "{", ",", "}, // row\n") + "};\n  return 0;\n}\n",
       "class A { char[][] grid = new char[][] {\n" +
           rowsOf(characters, "new char[] {", ", ", "},\n") + "}; }\n",
       "let maze = vec![\n" + rowsOf(digits(), "vec![", ", ", "],\n") + "];\n",
       "const int kMap[] = {\n" + rowsOf(digits(), "", ",", ",\n") + "};\n",
       "M = [" + rowsOf(digits(), "", " ", "; ") + "]",
       "[" + rowsOf(digits(), "[", ". ", ".]\n ") + "]", rowsOf(digits(), "[", ", ", "]\n"),
       rowsOf(characters, "[", ", ", "]\n"),
       "maze = [\n" + rowsOf({}, "list(\"", "", "\"),\n") + "]\n",
       "const char *maze =\n" + rowsOf({}, "  \"", "", "\\n\"\n") + ";\nint main() {}\n",
       "def make():\n    return '''\n" + std::string(kBlocks) + "'''\n",
       "const maze = `\n" + std::string(kBlocks) + "`;\nconsole.log(maze);\n",
       "My maze (9 by 7):\n```text\n" + std::string(kBlocks) + "```\n",
       "grid = [\n" +
           rowsOf(
               {{"#", "Tile.WALL"}, {" ", "Tile.FLOOR"}, {"S", "Tile.START"}, {"E", "Tile.GOAL"}},
               "[", ", ", "],\n") +
           "]\n",
       "const grid = [\n" +
           rowsOf({{"#", "{wall: true}"},
                   {" ", "{wall: false}"},
                   {"S", "{start: true}"},
                   {"E", "{end: true}"}},
                  "[", ", ", "],\n") +
           "];\n"});
}

TEST(Arrays, VariablesBesideOneGiveItsEnds) {
  const std::string grid = listOf(unmarked());
  for (const std::string& file :
       {"maze = " + grid + "\nstart = (5, 3)\nend = (1, 7)\n",
        "maze = " + grid + "\nstart, end = (5, 3), (1, 7)\n",
        "maze = " + grid + "\nstart_x, start_y = 3, 5\nend_x, end_y = 7, 1\n",
        "start = 5, 3\ngoal_pos = [1, 7]\nmaze = " + grid,
        "maze = " + grid + "\nstart = (3, 5)\nend = (7, 1)\n",
        "int startX = 3, startY = 5;\nint endX = 7;\nint endY = 1;\nint m[][] = " + grid + ";",
        "const m = " + grid +
            ";\nfunction main() { const start = {row: 5, col: 3}; const exit = {row: 1, col: 7}; }",
        R"({"start": {"x": 3, "y": 5}, "finish": {"x": 7, "y": 1}, "grid": )" + grid + "}",
        R"({"levels": [{"start": [3, 5], "goal": [7, 1], "map": )" + grid +
            R"(}, {"start": [1, 1], "map": [[0, 0, 0], [0, 0, 0]]}]})"})
    EXPECT_EQ(endsIn(file), "3,5 7,1") << file;
}

TEST(Arrays, AnotherCanBeChosen) {
  const std::string file = "easy = [[0, 0, 0], [1, 1, 0]]\nhard = " + listOf(digits());
  EXPECT_EQ(readFile(file).layers, (std::vector<std::string>{"easy", "hard"}));
  EXPECT_EQ(lengthIn(file, {.layer = "easy"}), 3);
}

/// Spells each cell of the small maze of lines, given its walls from the north, clockwise.
std::string cellsOf(
    const std::function<std::string(unsigned x, unsigned y, std::array<bool, 4> walls)>& spell) {
  const Drawing drawing = sketchIn(kLines).drawing;
  std::string text;
  for (Cell cell = 0; cell < 12; ++cell) {
    const PortSet open = drawing.passages(cell);
    text += spell(cell % 4, cell / 4,
                  {!open.has(kNorth), !open.has(kEast), !open.has(kSouth), !open.has(kWest)});
  }
  return text;
}

TEST(CellWalls, EverySpellingGivesTheSameWalls) {
  const auto bit = [](bool on) { return std::string(on ? "1" : "0"); };
  const auto word = [](bool on) { return std::string(on ? "true" : "false"); };
  const auto number = [](unsigned value) { return std::to_string(value); };
  const auto packed = [](std::array<bool, 4> walls, std::array<unsigned, 4> weights) {
    unsigned sum = 0;
    for (std::size_t side = 0; side < 4; ++side) sum += walls[side] ? weights[side] : 0;
    return sum;
  };
  const auto nested = [](unsigned x, unsigned y, const std::string& cell) {
    const std::string after = y == 2 ? "]]" : "],";
    return (x + y == 0 ? "[" : "") + std::string(x == 0 ? "[" : "") + cell + (x == 3 ? after : ",");
  };
  const std::vector<std::string> files{
      "cell;E;W;N;S\n" + cellsOf([&](auto x, auto y, auto w) {
        return "(" + number(y + 1) + ", " + number(x + 1) + ");" + bit(!w[1]) + ";" + bit(!w[3]) +
               ";" + bit(!w[0]) + ";" + bit(!w[2]) + "\n";
      }),
      cellsOf([&](auto x, auto y, auto w) {
        return number(x) + " " + number(2 - y) + " " + bit(w[0]) + " " + bit(w[1]) + " " +
               bit(w[2]) + " " + bit(w[3]) + "\n";
      }),
      "S,note,N,cell,W,E\n" + cellsOf([&](auto x, auto y, auto w) {
        return bit(!w[2]) + ".0,seen twice," + bit(!w[0]) + ",\"(" + number(y + 1) + ", " +
               number(x + 1) + ")\"," + bit(!w[3]) + "," + bit(!w[1]) + "\n";
      }),
      "My maze\nrow,col,top,bottom,left,right\n" + cellsOf([&](auto x, auto y, auto w) {
        return number(y) + "," + number(x) + "," + word(w[0]) + "," + word(w[2]) + "," +
               word(w[3]) + "," + word(w[1]) + "\n";
      }),
      cellsOf([&](auto x, auto /*y*/, auto w) {
        return "0123456789abcdef"[packed(w, {1, 2, 4, 8})] + std::string(x == 3 ? "\n" : "");
      }) + "\n0,0\n3,2\nSEENESE\n",
      cellsOf([&](auto x, auto /*y*/, auto w) {
        return number(15 - packed(w, {1, 4, 2, 8})) + (x == 3 ? "\n" : " ");
      }),
      cellsOf(
          [&](auto x, auto y, auto w) { return nested(x, y, number(packed(w, {8, 4, 2, 1}))); }),
      cellsOf([&](auto x, auto y, auto w) {
        return nested(x, y,
                      R"({"top":)" + word(!w[0]) + R"(,"right":)" + word(!w[1]) + R"(,"bottom":)" +
                          word(!w[2]) + R"(,"left":)" + word(!w[3]) + "}");
      }),
      "[" + cellsOf([&](auto x, auto y, auto w) {
        return R"({"x":)" + number(x) + R"(,"y":)" + number(y) + R"(,"walls":[)" + word(w[0]) +
               "," + word(w[1]) + "," + word(w[2]) + "," + word(w[3]) +
               (x + y == 5 ? "]}]" : "]},");
      })};
  for (const std::string& file : files)
    EXPECT_EQ(sketchIn(readFile(file)).drawing, sketchIn(kLines).drawing)
        << file << readFile(file).understood;
  EXPECT_EQ(endsIn(files[0]), "3,2 0,0");
  EXPECT_EQ(endsIn(files[1]), "0,2 1,1");
  EXPECT_EQ(endsIn(files[3]), "0,0 3,2");
}

std::string tmxOf(const std::string& layers) {
  return R"(<?xml version="1.0"?><map width="9" height="7" tilewidth="8" tileheight="8">)" +
         layers +
         R"(<objectgroup name="things"><object type="Spawn" x="12" y="12"/><object name="exit" gid="7" x="56" y="48" width="8" height="8"/></objectgroup></map>)";
}

std::string layerOf(const std::string& name, const char* wall, const char* floor) {
  return "<layer name='" + name + "'><data encoding='csv'>" +
         rowsOf({{"#", wall}, {" ", floor}, {"S", floor}, {"E", floor}}, "", ",", ",\n") +
         "</data></layer>";
}

TEST(Tiled, EveryTileOfTheBorderIsWall) {
  EXPECT_EQ(lengthIn("<map width='5' height='5'><layer><data encoding='csv'>"
                     "2,3,3,3,4, 5,1,5,1,5, 5,1,5,1,5, 5,1,1,1,5, 6,3,3,3,7</data></layer></map>",
                     {.goal = "3,1"}),
            6);
}

TEST(Tiled, AnyEncodingAndLayerReadsTheSame) {
  // Each is four bytes, and a wall is flipped.
  const std::string ids = rowsOf({{"#", std::string("\5\0\0\x80", 4)},
                                  {" ", std::string(4, 0)},
                                  {"S", std::string(4, 0)},
                                  {"E", std::string(4, 0)}},
                                 "", "", "");
  const std::string zlib = swapped(packBytes(ids), {{"-", "+"}, {"_", "/"}});
  expectBlocks(
      {tmxOf(layerOf("Ground", "1", "1") + "<group>" + layerOf("Collision", "2147483650", "0") +
             "</group>" + layerOf("Sky", "9", "9")),
       tmxOf(layerOf("Tile Layer 1", "4", "7")), tmxOf(layerOf("floor", "0", "3")),
       tmxOf(layerOf("a", "1", "1") + layerOf("b", "2", "0")),
       tmxOf("<layer name='walls'><data encoding='base64' compression='zlib'>\n " + zlib +
             "\n</data></layer>"),
       tmxOf(
           "<layer name='walls'><data>" +
           rowsOf({{"#", "<tile gid='1'/>"}, {" ", "<tile/>"}, {"S", "<tile/>"}, {"E", "<tile/>"}},
                  "", "", "") +
           "</data></layer>"),
       R"({"width": 9, "height": 7, "tilewidth": 8, "tileheight": 8, "layers": [{"name": "walls", "compression": "zlib", "data": ")" +
           zlib +
           R"("}, {"objects": [{"name": "start", "x": 8, "y": 8, "width": 8, "height": 8}, {"class": "goal", "x": 60, "y": 44}]}]})"});
  const std::string two = tmxOf(layerOf("walls", "2", "0") + layerOf("paint", "3", "3"));
  EXPECT_EQ(lengthIn(two, {.legend = {{"tile 3", "floor"}}, .layer = "paint"}), 10);
  EXPECT_PRED2(mentions, refusalOf([] {
                 readFile(tmxOf("<layer><data encoding='base64' compression='zstd'/></layer>"));
               }),
               "zstd");
  EXPECT_PRED2(mentions, refusalOf([] {
                 readFile(tmxOf("<layer name='a'><data encoding='csv'>1,2</data></layer>"));
               }),
               "2 tiles, but the map needs 63");
  EXPECT_PRED2(mentions, refusalOf([] { readFile("<map width='9000' height='9000'/>"); }),
               "16,777,216");
}

}  // namespace
}  // namespace clew::test
