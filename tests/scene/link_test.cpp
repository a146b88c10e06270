#include "scene/link.hpp"

#include <gtest/gtest.h>

#include "base/input_error.hpp"
#include "scene/regrid.hpp"
#include "scene/scene_json.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

struct Refusal {
  std::string input;
  std::string field;
  /// Words that the message must hold.
  std::string says;
};

template <typename Read>
void expectRefusals(Read read, const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) {
    try {
      const Json json = read(refusal.input);
      sceneFromJson(json);
      cueFromJson(json);
      ADD_FAILURE() << "accepted " << refusal.input;
    } catch (const InputError& error) {
      EXPECT_EQ(error.field(), refusal.field) << refusal.input;
      EXPECT_NE(std::string(error.what()).find(refusal.says), std::string::npos) << error.what();
    }
  }
}

TEST(Link, EveryFieldIsOptionalAndUnknownOnesAreIgnored) {
  const std::string plain =
      "#v=1&shape=square&size=32x22&seed=amber-fox&gen=backtracker&solve=astar";
  for (const char* link : {"", "#", "#&&colour=red&novalue", "https://example.org/?size=1x1#v=1"}) {
    EXPECT_EQ(sceneToLink(sceneOf(link)), plain);
  }
}

TEST(Link, StaysReadable) {
  const std::string link =
      "#v=1&shape=square&size=9x4&seed=x&loops=25&gen=wilson&solve=astar,astar:weight=2.5:order="
      "ldru"
      "&start=1,2&goal=8,0&visited=0&step=end";
  EXPECT_EQ(sceneToLink(sceneOf(link), cueFromJson(linkToJson(link))), link);
}

TEST(Link, SurvivesARoundTripAsALinkAndAsJson) {
  for (const std::string link :
       {"gen=prim,prim,prim", "gen=prim,wilson&solve=dfs", "ends=longest",
        "gen=prim,wilson&solve=dfs,bfs", "ends=hand", "goal=0,0&size=1x1", "shape=tile",
        "shape=tile&ends=corners", "shape=polar&size=5&start=11,2",
        "tiles=1&diagonal=1&terrain=1&solve=jps&goal=64,44",
        "style=thin&thickness=20&wall=001122&floor=%23FFFFFF&path=000000",
        "cell=24x16&arrows=1&openings=1", "problem=rocks&size=20x12&style=corridor&goals=1,1:2,2",
        "solve=bfs,astar&layers=none,f:from&lens=difference&conventions=aima",
        "lens=flood&palette=ink&flood=3,4&caption=a%26b%3Dc%20%23é", "layers=g&gen=prim,wilson"}) {
    for (const char* seed : {"", "a b+c", "100%", "%41", "é&<b>迷=#", "\"\\\n", "12"}) {
      Json fields = linkToJson(link);
      fields["seed"] = seed;
      const Scene scene = sceneFromJson(fields);
      EXPECT_EQ(sceneOf(sceneToLink(scene)), scene) << sceneToLink(scene);
      EXPECT_EQ(sceneFromJson(parseJson(dumpJson(sceneToJson(scene)))), scene);
    }
  }
}

TEST(Link, HasVersion2OnlyIfVersion1WouldShowSomethingElse) {
  const auto versionOf = [](const std::string& link) {
    return linkToJson(sceneToLink(sceneOf(link), cueFromJson(linkToJson(link))))["v"];
  };
  for (const char* link : {"v=2", "step=7", "lens=run&layers=none&palette=theme&caption=",
                           "solve=astar:ties=newest", "loop=0"})
    EXPECT_EQ(versionOf(link), "1") << link;
  for (const char* link :
       {"v=1&problem=field", "goals=1,1", "conventions=cs50", "layers=g", "lens=tree",
        "palette=ink", "flood=1,1", "caption=a", "solve=dfs:push=forwards",
        "solve=astar:ties=leftmost", "step=7&play=1", "speed=5", "solve=none", "together=1",
        "sheet=1", "lens=order", "loop=1", "key=1"})
    EXPECT_EQ(versionOf(link), "2") << link;
}

TEST(Link, ReadsWhatPeopleType) {
  EXPECT_EQ(sceneOf("seed=50% off").blueprint.seed, "50% off");
  EXPECT_EQ(sceneOf("size=12%20X%207").blueprint.size, (Size{12, 7}));
  EXPECT_EQ(sceneOf("solve=bfs%2Cdfs").panes.size(), 2);
  EXPECT_EQ(sceneFromJson(parseJson(R"({"seed": 7, "solve": ["bfs", "dfs"]})")),
            sceneOf("seed=7&solve=bfs,dfs"));
}

TEST(Link, ARefusalNamesTheFieldAndWhatIsAllowed) {
  expectRefusals(linkToJson,
                 {{"v=3", "v", "newer version"},
                  {"problem=maze", "problem", "swamp"},
                  {"problem=trap&shape=hex", "problem", "tile"},
                  {"problem=trap&gen=cave", "gen", "takes the place of a generator"},
                  {"problem=trap&size=8x7", "size", "at least 9x7"},
                  {"goals=1,1:99,1", "goals", "99"},
                  {"goals=1,1:1,2:1,3:1,4:1,5:1,6:1,7:1,8", "goals", "at most 8"},
                  {"edits=abc", "edits", "edits"},
                  {"layers=g,h", "layers", "one for each pane"},
                  {"layers=heat", "layers", "costs"},
                  {"conventions=mit", "conventions", "pacman"},
                  {"caption=" + std::string(301, 'a'), "caption", "300"},
                  {"speed=0", "speed", "1"},
                  {"v=one", "v", "v=1"},
                  {"shape=round", "shape", "square"},
                  {"size=0x5", "size", "from 1 up"},
                  {"size=5x-3", "size", "32x22"},
                  {"size=2.5x3", "size", "whole numbers"},
                  {"size=12", "size", "columns x rows"},
                  {"size=4097x4096", "size", "16,777,216"},
                  {"size=4294967297x1", "size", "16,777,216"},
                  {"size=99999999999999999999999x99999999999999999999", "size", "16,777,216"},
                  {"size=4096x4096&solve=bfs,dfs", "size", "8,388,608 for each of 2"},
                  {"seed=%FF", "seed", "UTF-8"},
                  {"loops=101", "loops", "0 to 100"},
                  {"gen=wislon", "gen", "wilson"},
                  {"gen=", "gen", "backtracker"},
                  {"gen=wilson:bias=1", "gen", "no options"},
                  {"solve=astar:wait=3", "solve", "weight"},
                  {"solve=astar:weight=1.25", "solve", "0 to 10"},
                  {"solve=astar:weight", "solve", "0 to 10"},
                  {"solve=bfs:order=up", "solve", "urdl"},
                  {"solve=bfs,bfs,bfs,bfs,bfs,bfs,bfs", "solve", "1 to 6 panes"},
                  {"gen=prim,prim&solve=bfs,bfs,bfs", "solve", "the same number"},
                  {"ends=middle", "ends", "longest"},
                  {"size=5x4&start=5,0", "start", "x from 0 to 4"},
                  {"size=5x4&goal=1", "goal", "y from 0 to 3"},
                  {"visited=maybe", "visited", "1 (true)"},
                  {"shape=hex&gen=eller", "gen", "It needs square"},
                  {"solve=jps", "solve", "It needs tile"},
                  {"shape=polar&solve=astar:heuristic=euclidean", "solve", "polar"},
                  {"shape=polar&size=9x9", "size", "rings"},
                  {"shape=polar&size=3000", "size", "16,777,216"},
                  {"shape=polar&start=6,1", "start", "x from 0 to 5"},
                  {"shape=triangle&size=1x5", "size", "at least 2x1"},
                  {"shape=tile&gen=cave&size=4x9", "size", "at least 5x5"},
                  {"size=2048x2048&tiles=1", "size", "counts the tiles"},
                  {"shape=hex&tiles=1", "tiles", "square"},
                  {"diagonal=1", "diagonal", "tile"},
                  {"style=fat", "style", "thin"},
                  {"thickness=99", "thickness", "2 to 80"},
                  {"wall=red", "wall", "hexadecimal"},
                  {"cell=0x9", "cell", "1 to 200"},
                  {"step=-1", "step", "end"}});
}

TEST(SceneJson, ARefusalNamesTheCause) {
  expectRefusals(parseJson, {{"{\n  \"size\": }", "", "line 2, column 11"},
                             {"", "", "not valid JSON"},
                             {"[1]", "", "JSON object"},
                             {std::string(100000, '['), "", "64 levels"},
                             {R"({"loops": 1e999})", "", "not valid JSON"},
                             {R"({"size": [3, 4]})", "size", "32x22"},
                             {R"({"seed": {}})", "seed", "text"},
                             {R"({"gen": []})", "gen", "1 to 6"},
                             {R"({"gen": [7]})", "gen", "must be an id"},
                             {R"({"solve": {"id": "bfs", "options": 3}})", "solve", "options"}});
}

TEST(Link, AnyMangledLinkIsReadOrRefused) {
  const std::string good =
      "v=1&size=9x4&seed=x&loops=25&gen=wilson&solve=bfs,astar:weight=2.5&start=1,2&step=7";
  Random random("mangle", Stream::Carving);
  int accepted = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string link = good;
    for (int edit = 0; edit < 2; ++edit) {
      link[random.below(static_cast<std::uint32_t>(link.size()))] =
          "&=,:%x09.-\xff"[random.below(11)];
    }
    try {
      const Scene scene = sceneOf(link);
      ASSERT_EQ(sceneOf(sceneToLink(scene)), scene) << link;
      ++accepted;
    } catch (const InputError& error) {
      ASSERT_FALSE(error.field().empty()) << link;
    }
  }
  EXPECT_GT(accepted, 100);
}

TEST(Scene, GoingToAnotherGridKeepsWhatWorksThereAndAlwaysGivesAScene) {
  for (const Case& testCase : allCases()) {
    const Scene scene = sceneOf(testCase.link(1) + (testCase.isOnGraph() ? "" : "&start=0,0"));
    for (const ShapeInfo& info : kShapes) {
      Json json = sceneToJson(scene);
      json.update(regridJson(scene, info.shape, false));
      const Pairing pane = sceneFromJson(json).panes.at(0);
      const Pick& pick = testCase.isGenerator ? pane.generator : pane.solver;
      // A map is first searched as it is.
      if (testCase.isGenerator && info.has(Capability::Graph)) continue;
      EXPECT_EQ(pick.algorithm == testCase.algorithm, testCase.algorithm->worksOn(info.shape))
          << testCase;
    }
  }
  const Json gen = regridJson(sceneOf("gen=eller,prim,division,eller"), Shape::Hex, false)["gen"];
  EXPECT_EQ(gen[1]["id"], "prim");
  EXPECT_EQ(gen[0], gen[3]);
  EXPECT_NE(gen[0], gen[2]);
}

TEST(Link, MeansTheSameAsMailAndHtmlLeaveIt) {
  const Scene meant = sceneOf("size=9x7&seed=a%20b%26c&solve=astar:weight=3");
  for (const char* link :
       {"#size=9x7&amp;seed=a%20b%26c&amp;solve=astar:weight=3",
        "#size=9x7&amp;amp;seed=a%20b%26c&amp%3Bsolve=astar:weight=3",
        "size=9x7&#38;seed=a%20b%26c&#x26;solve=astar:weight=3",
        "#size%3D9x7&seed%3da%20b%26c&solve%3Dastar:weight%3D3",
        "#size%3D9x7&solve%3Dastar:weight=3&seed=a%20b%26c",
        "http://a.test/?b#size%3D9x7%26seed%3Da%2520b%2526c%26solve%3Dastar%3Aweight%3D3"}) {
    EXPECT_EQ(sceneOf(link), meant) << link;
  }
  for (const char* seed : {"a&amp;gen=prim", "amp;", "x%3Dy", "=", "&#38;"}) {
    const std::string link = sceneToLink(sceneFromJson({{"seed", seed}}));
    EXPECT_EQ(mendedLink(link), link);
    EXPECT_EQ(sceneOf(link).blueprint.seed, seed);
  }
}

TEST(Fields, TakeWhatThePagePrints) {
  const auto sceneWith = [](const char* name, const char* value) {
    return sceneFromJson({{name, value}});
  };
  for (const char* size : {"20 \u00d7 21", "20\u00a0\u00d7\u00a021", "20 by 21 cells", "20*21"})
    EXPECT_EQ(sceneWith("size", size), sceneOf("size=20x21")) << size;
  for (const char* place : {"(3, 4)", "[3,4]", " 3,\u00a04 "})
    EXPECT_EQ(sceneWith("goal", place), sceneOf("goal=3,4")) << place;
  EXPECT_EQ(sceneWith("loops", "25%"), sceneOf("loops=25"));
  EXPECT_EQ(sceneOf("shape=polar&size=9%20rings"), sceneOf("shape=polar&size=9"));
  EXPECT_EQ(readNumber("1,000", "seeds", 1, 5000), 1000);
  EXPECT_THROW(readNumber("1,5", "seeds", 1, 5000), InputError);
  EXPECT_THROW(sceneWith("size", "20,21"), InputError);
}

}  // namespace
}  // namespace clew::test
