#include "apps/cli/cli.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "support/command.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

TEST(Cli, HelpAndVersion) {
  EXPECT_TRUE(clew("--version").out.starts_with("clew "));
  for (const Command& command : commands()) {
    EXPECT_NE(clew("--help").out.find(command.name), std::string::npos);
    const Result help = clew(std::string(command.name) + " --help");
    EXPECT_EQ(help.status, 0);
    for (const Flag& flag : command.flags) EXPECT_NE(help.out.find(flag.name), std::string::npos);
  }
}

TEST(Cli, TheLabGivesOneAnswerWithAnyNumberOfThreads) {
  const std::string line =
      "lab --sizes 6,9 --seeds 10 --generators prim,eller --solvers dfs --jobs ";
  const Result alone = clew(line + "1");
  EXPECT_EQ(split(alone.out, '\n').size(), 1 + 40 + 1);
  EXPECT_TRUE(alone.notices.ends_with("#] 40 of 40 mazes\n"));
  EXPECT_EQ(clew(line + "5").out, alone.out);
  EXPECT_EQ(parseJson(clew(line + "2 --format json").out)["sizes"][1]["generators"][1]["mazes"],
            10);
  EXPECT_EQ(clew("lab --seeds 99999").status, 2);
}

TEST(Cli, EverythingListedCanBeGenerated) {
  const Json list = parseJson(clew("list").out);
  EXPECT_EQ(list["shapes"][0], "square");
  EXPECT_FALSE(list["solvers"].empty());
  for (const Json& generator : list["generators"]) {
    for (const Json& shape : generator["shapes"]) {
      const Result result =
          clew("generate --shape " + textOf(shape) + " --generator " + textOf(generator["id"]));
      EXPECT_EQ(result.status, 0) << result.notices;
    }
  }
}

TEST(Cli, TheGraphListsEachCellAndPassageOnce) {
  const Json graph = parseJson(clew("generate --size=2x2 --loops 100 --format graph").out);
  EXPECT_EQ(
      graph["nodes"],
      parseJson(
          R"([{"id":0,"x":0,"y":0},{"id":1,"x":1,"y":0},{"id":2,"x":0,"y":1},{"id":3,"x":1,"y":1}])"));
  EXPECT_EQ(
      graph["links"],
      parseJson(
          R"([{"source":0,"target":1},{"source":0,"target":2},{"source":1,"target":3},{"source":2,"target":3}])"));
  EXPECT_EQ(graph["start"], 0);
  EXPECT_EQ(graph["goal"], 3);
}

TEST(Cli, ALinkAndFlagsGiveTheSameMaze) {
  const Result byLink = clew(
      "generate --format graph --pane 2 --link "
      "https://example.org/#size=9x5&seed=q&gen=prim,wilson");
  EXPECT_EQ(byLink.out, clew("generate --format graph --size 9x5 --seed q --generator wilson").out);
  EXPECT_EQ(parseJson(byLink.out)["hash"], carved("size=9x5&seed=q&gen=wilson")->maze().hash());
}

TEST(Cli, ReadsItsOwnTextOfANarrowMaze) {
  for (int seed = 0; seed < 12; ++seed) {
    const std::string maze = "--size 2x8 --seed " + std::to_string(seed);
    const Result read = clew("solve -", clew("generate --format text " + maze).out);
    const Json whole = parseJson(clew("solve -", clew("generate --format clew " + maze).out).out);
    EXPECT_EQ(parseJson(read.out)["length"], whole["length"]) << maze;
  }
}

TEST(Cli, SolvesTheFileThatItWrote) {
  const std::string path = testing::TempDir() + "clew-cli-test.json";
  EXPECT_EQ(clew("generate --size 5x1 -o " + path).out, "");
  EXPECT_EQ(clew("solve " + path + " --solver bfs --start 4,0 --goal 2,0").out,
            R"({"outcome":"solved","length":2,"path":[4,3,2],"visited":3,"steps":3,"expanded":2})"
            "\n");
  std::filesystem::remove(path);
}

TEST(Cli, TheDefaultSolverIsOptimalWhateverTheSceneShowed) {
  const std::string scene = R"({"loops": 100, "solve": "dfs"})";
  const Json shortest = parseJson(clew("solve -", scene).out)["length"];
  EXPECT_EQ(shortest, solved("loops=100&solve=bfs")->length().value_or(-1));
  EXPECT_GT(parseJson(clew("solve - --solver dfs", scene).out)["length"], shortest);
}

TEST(Cli, SaysWhenACaveHasClosedUp) {
  const std::string line = "generate --shape tile --size 6x6 --format text --generator cave";
  EXPECT_NE(clew(line).notices.find("cave:floor=40"), std::string::npos);
  EXPECT_EQ(clew(line + ":floor=40").notices, "");
}

TEST(Cli, ALegendAndEdgesCorrectAReading) {
  const std::string maze = "#####\n#S~E#\n#####\n";
  const auto solved = [&](const std::string& flags) {
    return parseJson(clew("solve -" + flags, maze).out);
  };
  EXPECT_EQ(solved("")["length"], 2);
  EXPECT_EQ(solved(" --legend ~=5")["length"], 6);
  EXPECT_EQ(solved(" --legend ~=wall")["outcome"], "no-path");
  EXPECT_EQ(solved(" --legend ~=wall --edges -1,-1,-1,-1")["outcome"], "no-path");
  EXPECT_EQ(solved(" --edges -1,0,0,-1")["path"], Json({0, 1, 2}));
}

TEST(Cli, BadInputExitsWithTwoAndNamesTheCause) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "Usage"},
           {"make", "generate"},
           {"generate --sise 3x3", "--size"},
           {"generate --size", "needs a value"},
           {"generate 3x3", "no use for"},
           {"generate --format pfd", "graph"},
           {"generate --format pdf", "npx clew-maze"},
           {"book recipe.json", "npx clew-maze"},
           {"generate --length 9-3", "length"},
           {"generate --size 3x3 --length 50-", "None of 5,000 seeds"},
           {"generate --generator wislon", "wilson"},
           {"generate --format graph --pane 2", "1 to 1"},
           {"generate -o /no/such/folder/maze.json", "Cannot write"},
           {"solve", "needs a FILE"},
           {"solve /no/such/file", "Cannot read"},
           {"solve /", "Cannot read"},
           {"solve -", "empty"}}) {
    const Result result = clew(line);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_EQ(result.out, "") << line;
    EXPECT_NE(result.notices.find(cause), std::string::npos) << result.notices;
  }
}

}  // namespace
}  // namespace clew::test
