// Traces that other programs write, and the command's verdicts on them.

#include "io/read/visits.hpp"

#include <gtest/gtest.h>

#include "io/verdict.hpp"
#include "io/write/solver_trace.hpp"
#include "support/command.hpp"
#include "support/reading.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

const std::string kTracedMaze = "size=7x5&loops=60&seed=trace";

Json verdictOf(const std::string& trace, const std::string& link = kTracedMaze + "&solve=bfs") {
  Pane pane(PanePlan::of(sceneOf(link), 0));
  return verdictOn(visitsIn(trace), pane);
}

/// In the pattern, X and Y are a cell's coordinates, and N its place in the list.
std::string printed(std::span<const Cell> cells, const std::string& pattern,
                    const std::string& between, U32 origin = 0) {
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string one = replacedAll(pattern, "X", std::to_string(cells[i] % 7 + origin));
    one = replacedAll(replacedAll(one, "Y", std::to_string(cells[i] / 7 + origin)), "N",
                      std::to_string(i));
    text += (i == 0 ? "" : between) + one;
  }
  return text;
}

TEST(Visits, ATraceIsTheSameHoweverItIsPrinted) {
  Pane pane(PanePlan::of(sceneOf(kTracedMaze + "&solve=bfs"), 0));
  const std::vector<Cell> visited = visitsOfSolver(pane);
  const std::vector<Cell> path(pane.path().begin(), pane.path().end());
  const std::vector<std::string> withPaths{
      "Searching for a path from (0, 0) to (6, 4)\n" + printed(visited, "(X, Y)", "\n") +
          "\nBest path from (0, 0) to (6, 4): [" + printed(path, "(X, Y)", ", ") + "]",
      "{'visited': [" + printed(visited, "(X, Y)", ", ") + "], 'path': [" +
          printed(path, "(X, Y)", ", ") + "]}",
      printed(visited, "Visiting (X, Y) from (1, 1), queue: [(2, 2), (3, 3)]", "\n") + "\n[" +
          printed(path, "(X, Y)", ", ") + "]",
      "Visited:\n" + printed(visited, "(X, Y)", "\n") + "\n\nPath:\n" +
          printed(path, "(X, Y)", "\n"),
      "My search\nStart: (0, 0)\n" + printed(visited, "Expanding [Y, X]", "\r\n") +
          "\nPath length: 9\nPATH: " + printed(path, "(Y,X)", " -> "),
      "explored = [" + printed(visited, "(Y, X)", ", ", 1) + "]\nsolution = [" +
          printed(path, "(Y, X)", ", ", 1) + "]",
      "kind,x,y\n" + printed(visited, "visit,X,Y", "\n") + "\n" + printed(path, "path,X,Y", "\n"),
      R"({"Expanded": [)" + printed(visited, "[Y, X]", ",") + R"(], "path": [)" +
          printed(path, "[Y, X]", ",") + "]}",
      R"({"visited": [)" + printed(visited, R"({"row": Y, "col": X})", ",") + R"(], "path": [)" +
          printed(path, R"("X,Y")", ",") + "]}"};
  const std::vector<std::string> without{
      printed(std::span(visited).first(visited.size() - 1), "Visiting (X, Y)", "\n") +
          "\nGoal reached at (6, 4)\nPath: RRDD",
      printed(visited, "(np.int64(X), np.int64(Y))", "\n"),
      printed(visited, "X,Y", "\n"),
      printed(visited, "Y X", "\r") + "\r\r",
      "\xef\xbb\xbfStep;Row;Column\n" + printed(visited, "N;Y;X", "\n\n"),
      "\"x\"\t\"y\"\n" + printed(visited, "\"X\"\t\"Y\"", "\n", 1),
      printed(visited, "Cell(x=X, y=Y)", "\n"),
      printed(visited, "{ x: X, y: Y }", "\n"),
      printed(visited, R"({"y": Y, "x": X})", "\n"),
      "[" + printed(visited, "[X,Y]", ",") + "]"};
  for (const auto* texts : {&withPaths, &without}) {
    for (const std::string& text : *texts) {
      const Visits visits = laidOn(visitsIn(text), pane.maze(), path.front(), pane.goals());
      EXPECT_EQ(visits.visited, visited) << text;
      EXPECT_EQ(visits.path, texts == &without ? std::nullopt : std::optional(path)) << text;
      EXPECT_TRUE(isTrace(text)) << text;
    }
  }
}

TEST(Visits, APosthocTraceGivesItsExpansionsAndItsSolution) {
  const std::string text = R"({"version": "1.4.0", "events": [
    {"type": "source", "id": "a", "x": 0, "y": 0}, {"type": "destination", "id": "c", "x": 2, "y": 0},
    {"type": "expanding", "id": "a"}, {"type": "generating", "id": "b", "pId": "a", "x": 1, "y": 0},
    {"type": "closing", "id": "a"}, {"type": "expanding", "id": "b", "pId": "a"},
    {"type": "generating", "id": "c", "pId": "b"}, {"type": "solution", "id": "c"}]})";
  const Json verdict = verdictOf(text, "size=3x1");
  EXPECT_EQ(verdict["verdict"], "shortest");
  EXPECT_EQ(verdict["visited"], 2);
}

TEST(Visits, WhatIsNoTraceIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Nothing here", "no cells"},
      {"1,2,3\n4,5,6", "Line 1"},
      {"[[1, 2], [3]]", "not a cell"},
      {"version: 1.4.0\nevents:\n  - type: expanding", "YAML"},
      {"{\"visited\": [[0, 0]", "JSON"}};
  for (const auto& refused : cases)
    EXPECT_PRED2(mentions, refusalOf([&] { visitsIn(refused.first); }), refused.second);
  for (const char* maze : {"0,1\n1,0\n0,0", "[[0,1],[0,0]]", "#####\n#S E#\n#####"})
    EXPECT_FALSE(isTrace(maze)) << maze;
}

TEST(Visits, EachVerdictIsGivenWhenItIsDue) {
  const std::string field = "problem=field&size=9x7&start=0,0&goal=2,0";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"path (0,0) (1,0) (2,0)", "shortest"},
      {"path (0,0) (0,1) (1,1) (2,1) (2,0)", "longer"},
      {"path (0,0) (2,0)", "invalid"},
      {"(0,0) (9,9)", "invalid"},
      {"(0,0) (2,0)", "invalid"},
      {"(0,0) (1,0)", "missed"},
      {"(0,0) (1,0) (2,0)", "reached"}};
  for (const auto& [trace, expected] : cases) {
    const Json verdict = verdictOf(trace, field);
    EXPECT_EQ(verdict["verdict"], expected) << trace;
    EXPECT_EQ(verdict["correct"], expected == "shortest" || expected == "reached");
    EXPECT_EQ(verdict["least"], 2);
  }
}

TEST(Visits, TheCommandChecksItsOwnTraces) {
  const std::string file = std::string(CLEW_FIXTURES) + "/traced.txt";
  const auto check = [&](const std::string& solver, const std::string& flags = "") {
    const Result trace = clew("solve " + file + " --trace --solver " + solver + flags);
    return parseJson(clew("check " + file + " - --solver bfs" + flags, trace.out).out);
  };
  EXPECT_EQ(check("bfs"),
            parseJson(R"({"verdict": "shortest", "correct": true, "message": "No path costs less.",
    "length": 6, "least": 6, "visited": 15, "jumps": 0, "differs": null, "coordinates": "x and y, from 0"})"));
  EXPECT_EQ(check("astar")["verdict"], "shortest");
  EXPECT_TRUE(check("astar")["differs"].is_number());
  EXPECT_EQ(check("bfs", " --goal 7,1")["verdict"], "no-path");
  EXPECT_PRED2(mentions, clew("check " + file).notices, "needs a MAZE and a TRACE");
}

}  // namespace
}  // namespace clew::test
