// The command never spoils a file: not when it is stopped, not when a write fails, and never one
// that it was not told to write.

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>
#include <thread>

#include "apps/cli/cli.hpp"
#include "apps/cli/output_file.hpp"
#include "apps/cli/progress_line.hpp"
#include "support/command.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

namespace fs = std::filesystem;

class Output : public testing::Test {
 protected:
  Output() { fs::create_directories(folder_); }
  ~Output() override { fs::remove_all(folder_); }

  std::string path(const std::string& name) const { return folder_ / name; }
  std::string put(const std::string& name, const std::string& text) const {
    std::ofstream(path(name)) << text;
    return path(name);
  }
  std::string textIn(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(path(name)).rdbuf();
    return text.str();
  }
  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : fs::directory_iterator(folder_)) found.insert(entry.path().filename());
    return found;
  }

 private:
  fs::path folder_ = testing::TempDir() + "clew-output-" + std::to_string(getpid());
};

TEST_F(Output, CtrlCDuringTheLabLeavesTheOldFile) {
  const std::string line = "lab --sizes 300 --seeds 2000 --jobs 1 -o " + put("data.csv", "old");
  const auto interrupted = [&] {
    std::signal(SIGINT, SIG_DFL);
    std::thread([] {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      kill(getpid(), SIGINT);
    }).detach();
    clew(line);
  };
  EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGINT), "");
  EXPECT_EQ(textIn("data.csv"), "old");
  EXPECT_EQ(names(), std::set<std::string>{"data.csv"});
}

TEST_F(Output, CtrlCInMidWriteLeavesNothingBehind) {
  const Console console{};
  const OutputFile output(put("maze.txt", "old"), console);
  const auto interrupted = [&] {
    std::signal(SIGINT, SIG_DFL);
    output.write([](std::ostream& out) {
      out << "half" << std::flush;
      std::raise(SIGINT);
    });
  };
  EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGINT), "");
  EXPECT_EQ(textIn("maze.txt"), "old");
  EXPECT_EQ(names(), std::set<std::string>{"maze.txt"});
}

TEST_F(Output, AFailedWriteLeavesTheOldFileAndNamesTheCause) {
  const std::string line = "generate --size 60x60 -o " + put("maze.txt", "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{1000, before.rlim_max};
  auto* const handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Result result = clew(line);
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);

  EXPECT_EQ(result.status, 2);
  EXPECT_NE(result.notices.find("too large"), std::string::npos) << result.notices;
  EXPECT_EQ(textIn("maze.txt"), "old");
  EXPECT_EQ(names(), std::set<std::string>{"maze.txt"});
}

TEST_F(Output, KeepsAFilesPermissionsAndLinksToIt) {
  constexpr fs::perms kPrivate = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(put("real.txt", "old"), kPrivate);
  fs::create_symlink("real.txt", path("link.txt"));
  ASSERT_EQ(clew("generate --size 3x3 -o " + path("link.txt")).status, 0);
  EXPECT_TRUE(fs::is_symlink(path("link.txt")));
  EXPECT_EQ(textIn("real.txt"), clew("generate --size 3x3 --format text").out);
  EXPECT_EQ(fs::status(path("real.txt")).permissions(), kPrivate);

  ASSERT_EQ(clew("generate --size 3x3 -o " + path("new.txt")).status, 0);
  EXPECT_EQ(fs::status(path("new.txt")).permissions(), fs::status(put("any", "")).permissions());
  EXPECT_EQ(clew("generate --size 3x3 -o /dev/null").status, 0);
  EXPECT_TRUE(fs::is_character_file("/dev/null"));
}

TEST_F(Output, NeverReplacesWhatItReads) {
  const std::string words = put("w.txt", "planet,Orbits\ncomet,Icy\n");
  const std::string maze = put("m.txt", "#####\n#S E#\n#####\n");
  fs::create_symlink("w.txt", path("alias"));
  const std::string crossword = "crossword " + words + " -o ";
  for (const std::string& line : {crossword + words, crossword + path("alias"),
                                  "convert " + maze + " -o " + path("./m.txt")}) {
    const Result result = clew(line);
    EXPECT_EQ(result.status, 2) << line;
    EXPECT_NE(result.notices.find("being read"), std::string::npos) << result.notices;
  }
  EXPECT_EQ(textIn("w.txt"), "planet,Orbits\ncomet,Icy\n");
  EXPECT_EQ(textIn("m.txt"), "#####\n#S E#\n#####\n");

  const std::string scene = put("scene.json", R"({"size": "9x9"})");
  EXPECT_EQ(clew("convert " + scene + " --goal 3,3 -o " + scene).status, 0);
  EXPECT_EQ(parseJson(textIn("scene.json"))["goal"], "3,3");
}

TEST_F(Output, ATilesetTakesANameThatIsFreeOrItsOwn) {
  put("x-tiles.png", "someone's art");
  for (int run = 0; run < 2; ++run)
    ASSERT_EQ(clew("generate --size 4x4 --format tiled -o " + path("x.tmj")).status, 0);
  EXPECT_EQ(textIn("x-tiles.png"), "someone's art");
  EXPECT_EQ(names(), (std::set<std::string>{"x.tmj", "x-tiles.png", "x-tiles-2.png"}));
  EXPECT_EQ(parseJson(textIn("x.tmj"))["tilesets"][0]["image"], "x-tiles-2.png");
}

TEST_F(Output, ATilesetIsNotPutBesideADevice) {
  for (const std::string device : {"-", "/dev/stdout", "/dev/null"}) {
    const auto run = clew("generate --size 4x4 --format tiled -o " + device);
    EXPECT_EQ(run.status, 2) << device;
  }
}

TEST_F(Output, TheEndingChoosesTheFormatOrIsSaidToBeUnknown) {
  const std::string lab = "lab --quiet --seeds 1 --sizes 3";
  ASSERT_EQ(clew(lab + " -o " + path("l.json")).status, 0);
  EXPECT_TRUE(parseJson(textIn("l.json")).contains("experiment"));

  const std::string crossword = "crossword " + put("w.txt", "planet,Orbits\ncomet,Icy\n");
  for (const std::string& line : {lab, crossword, std::string("generate --size 3x3")}) {
    const Result result = clew(line + " -o " + path("out.docx"));
    EXPECT_EQ(result.status, 0) << line;
    EXPECT_NE(result.notices.find("No format ends in .docx"), std::string::npos) << line;
  }
  EXPECT_EQ(clew("generate --size 3x3 -o " + path("maze.TXT")).notices, "");
  EXPECT_EQ(textIn("maze.TXT"), clew("generate --size 3x3 --format text").out);
}

TEST_F(Output, SaysWhatAFormatLeavesOut) {
  const std::string line = "generate --shape tile --size 9x9 --terrain --format ";
  EXPECT_NE(clew(line + "text").notices.find("leaves out the terrain"), std::string::npos);
  EXPECT_EQ(clew(line + "csv").notices, "");
}

TEST_F(Output, EveryCommandFailsIfStandardOutputDoes) {
  /// Takes what it is given, and fails when that is sent on.
  struct FullDisk : std::stringbuf {
    int sync() override { return -1; }
  };
  const std::string scene = put("scene.json", R"({"size": "9x9"})");
  for (const std::string& line :
       {std::string("list"), std::string("--help"), "solve " + scene, std::string("generate"),
        std::string("lab --seeds 1 --sizes 3")}) {
    FullDisk disk;
    std::ostream out(&disk);
    std::ostringstream notices;
    EXPECT_EQ(runCli(split(line, ' '), {&std::cin, &out, &notices}), 2) << line;
    EXPECT_NE(notices.str().find("standard output"), std::string::npos) << line;
  }
}

TEST_F(Output, ABadPathOrFormatIsRefusedBeforeCarving) {
  const std::string file = put("file", "");
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"-o " + path("none/maze.txt"), "No such file"},
           {"-o " + file + "/maze.txt", "Not a directory"},
           {"--format text -o " + path(""), "Is a directory"},
           {"--format svg", "2048 x 2048"},
           {"--format makecode", "255"},
           {"--format png --size 2000x2000 --width 100", "at least"}}) {
    std::ostringstream out;
    std::ostringstream notices;
    // Carving this takes minutes, and in a terminal would say so.
    const std::string line = "generate --generator aldous-broder --size 4096x4096 " + flags;
    EXPECT_EQ(runCli(split(line, ' '), {&std::cin, &out, &notices, true}), 2) << flags;
    EXPECT_TRUE(notices.str().starts_with("clew: ")) << notices.str();
    EXPECT_NE(notices.str().find(cause), std::string::npos) << notices.str();
  }
}

TEST(Progress, IsShownOnlyInATerminalAndThenRubbedOut) {
  std::ostringstream notices;
  const Console piped{nullptr, nullptr, &notices};
  EXPECT_FALSE(ProgressLine(piped).listener());

  const Console terminal{nullptr, nullptr, &notices, true};
  Pane pane(PanePlan::of(sceneOf("size=50x50"), 0));
  pane.runTo({Carving, 1234});
  ProgressLine(terminal).listener()(pane.track());
  EXPECT_EQ(notices.str(), "\r\x1b[KCarving: step 1,234. Ctrl-C cancels.\r\x1b[K");
}

}  // namespace
}  // namespace clew::test
