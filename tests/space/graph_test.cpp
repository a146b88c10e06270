// What is particular to graphs. The registry-wide tests run on them too.

#include <gtest/gtest.h>

#include <set>

#include "base/input_error.hpp"
#include "base/packing.hpp"
#include "features/watch/admissibility.hpp"
#include "io/read/read.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "support/graphs.hpp"
#include "support/reference.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

std::string townsOn(const Pane& pane) {
  std::string names;
  for (const Cell node : pane.path()) names += placeName(pane.space(), node) + ". ";
  return names;
}

TEST(Romania, IsSearchedAsInTheTextbook) {
  const auto astar = solved("shape=graph");
  EXPECT_EQ(astar->length(), 418);
  EXPECT_EQ(townsOn(*astar), "Arad. Sibiu. Rimnicu Vilcea. Pitesti. Bucharest. ");
  EXPECT_EQ(astar->expanded(), 5);
  const auto greedy = solved("shape=graph&solve=greedy");
  EXPECT_EQ(greedy->length(), 450);
  EXPECT_EQ(townsOn(*greedy), "Arad. Sibiu. Fagaras. Bucharest. ");
}

TEST(Romania, HasTheCheapestWayBetweenAnyTwoTowns) {
  for (Cell start = 0; start < 20; ++start) {
    for (Cell goal = 0; goal < 20; goal += 1 + start % 3) {
      const auto pane = solved("shape=graph&start=%23" + std::to_string(start) + "&goal=%23" +
                               std::to_string(goal));
      ASSERT_EQ(pane->length(), Graph(*pane).distancesFrom(start)[goal]);
    }
  }
  EXPECT_EQ(solved("shape=graph&start=sibiu&goal=Rimnicu Vilcea")->length(), 80);
}

TEST(Graphs, PrimAndKruskalCarveTheCheapestSpanningTree) {
  for (const std::string generator : {"prim", "kruskal"}) {
    const auto pane = carved("shape=graph&gen=" + generator);
    // It is, if no edge outside it is cheaper than the dearest on the way between its ends.
    for (const auto& [from, to, cost, back] : pane->space().graph()->edges) {
      const auto between = solved("shape=graph&gen=" + generator + "&solve=bfs&start=%23" +
                                  std::to_string(from) + "&goal=%23" + std::to_string(to));
      for (std::size_t i = 1; i < between->path().size(); ++i)
        ASSERT_LE(Graph(*pane).costOf(between->path().subspan(i - 1, 2)), cost);
    }
  }
}

TEST(Graphs, WilsonReachesEverySpanningTree) {
  // Cayley's formula gives 16 for four nodes that all touch.
  Json scene = readFile("a,b\na,c\na,d\nb,c\nb,d\nc,d\n").scene;
  scene["gen"] = "wilson";
  std::set<std::string> trees;
  for (int seed = 0; seed < 200; ++seed) {
    scene["seed"] = seed;
    trees.insert(carved(sceneToLink(sceneFromJson(scene)))->maze().hash());
  }
  EXPECT_EQ(trees.size(), 16);
}

TEST(Graphs, AnOwnHThatMisleadsIsCalledOut) {
  const auto judged = [](const std::string& h) {
    const Json scene = readFile(R"({"directed": true, "nodes": [{"id": "S"}, {"id": "A", "h": )" +
                                h + R"(}, {"id": "B"}, {"id": "C"}, {"id": "G", "h": 0}],
      "edges": [["S", "A", 1], ["S", "B", 1], ["A", "C", 1], ["B", "C", 2], ["C", "G", 3]]})")
                           .scene;
    const auto pane = solved(sceneToLink(sceneFromJson(scene)));
    return textOf(pane->length().value_or(0)) + " " + admissibilityOf(*pane);
  };
  EXPECT_TRUE(judged("1").starts_with("5.0 Admissible here: it never")) << judged("1");
  EXPECT_TRUE(judged("4").starts_with("6.0 Admissible here, but not consistent from A to C"))
      << judged("4");
  EXPECT_TRUE(judged("9").starts_with("6.0 Not admissible here: the graph gives A an h of 9"))
      << judged("9");
}

TEST(Graphs, APackedOneComesBackWholeAndADamagedOneIsRefused) {
  const std::string text = tangle(1, true)->text;
  const clew::Graph unpacked = *graphFromText(text);
  EXPECT_EQ(checkedGraph(unpacked)->text, text);
  EXPECT_EQ(unpacked.nodes[10].name, "1,1");
  const std::string bytes = Unpacker(text, "").rest(100'000, "");
  int refused = 0;
  for (std::size_t i = 0; i < bytes.size(); i += 23) {
    std::string damaged = bytes;
    damaged[i] = static_cast<char>(damaged[i] ^ 0x45);
    try {
      solved("shape=graph&solve=dijkstra&drawing=" + packBytes(damaged));
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace clew::test
