#include "maze/texture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

MazeTexture textureOf(const Maze& maze) {
  TextureMeter meter(maze);
  while (!meter.measureSome(Deadline::in(0))) continue;
  return meter.texture();
}

TEST(Texture, MatchesAMazeWorkedByHand) {
  //  0-1-2-3
  //  |   |
  //  4 5 6-7
  //    |
  //  8-9 . .
  Maze maze{Space(Shape::Square, {4, 3})};
  while (!maze.zeroSome()) continue;
  for (const auto& [from, to] : std::vector<std::pair<Cell, Cell>>{
           {0, 1}, {1, 2}, {2, 3}, {0, 4}, {2, 6}, {6, 7}, {5, 9}, {8, 9}})
    maze.carve(from, maze.space().towards(from, to));
  // Its corridors are 4 to 2, 2 to 3, 2 to 7 and 5 to 8, and its longest path is from 4 to 7.
  EXPECT_EQ(textureOf(maze), (MazeTexture{.cells = 10,
                                          .deadEnds = 5,
                                          .junctions = 1,
                                          .straights = 1,
                                          .corridors = 4,
                                          .passages = {5, 3, 0},
                                          .longest = 5}));
}

TEST(Texture, AgreesWithACountFromTheCellsCentres) {
  for (const Case& generator : generatorCases()) {
    const auto pane = carved(generator.link(3));
    const Graph graph(*pane);
    if (!graph.isTree()) continue;
    const Space& space = pane->space();
    const MazeTexture texture = textureOf(pane->maze());

    std::array<U32, kAxisCount> passages{};
    U32 ends = 0;
    double longest = 0;
    for (const Cell cell : graph.openCells()) {
      const std::vector<double> moves = graph.distancesFrom(cell, true);
      U32 degree = 0;
      for (const Cell other : graph.openCells()) {
        longest = std::max(longest, moves[other]);
        degree += moves[other] == 1 ? 1U : 0U;
        if (moves[other] != 1 || other < cell) continue;
        const bool falls =
            generator.shape == Shape::Hex && centreOf(space, other).x > centreOf(space, cell).x;
        const std::size_t slope = falls ? 2 : 1;
        ++passages[space.placeOf(other).y == space.placeOf(cell).y ? 0 : slope];
      }
      ends += degree == 2 ? 0 : 1;
    }
    EXPECT_EQ(texture.deadEnds, graph.deadEnds()) << generator;
    if (space.has(Capability::Regular)) EXPECT_EQ(texture.passages, passages) << generator;
    EXPECT_EQ(texture.passages[0] + texture.passages[1] + texture.passages[2], texture.cells - 1);
    EXPECT_EQ(texture.longest, longest) << generator;
    // The corridors of a tree join its junctions and dead ends in a tree.
    EXPECT_EQ(texture.corridors, ends - 1) << generator;
  }
}

}  // namespace
}  // namespace clew::test
