// Graphs as people and their programs write them.

#include <gtest/gtest.h>

#include <map>

#include "base/input_error.hpp"
#include "io/read/read.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"
#include "support/command.hpp"
#include "support/graphs.hpp"
#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// The cheapest way between two nodes, as its length and its names.
std::string wayIn(const std::string& file, const std::string& start, const std::string& goal) {
  const Json scene = readFile(file, {.start = start, .goal = goal}).checked().scene;
  Pane pane(PanePlan::of(sceneFromJson(scene), 0));
  pane.runTo({Solving, kEnd});
  std::string way = pane.length() ? dumpJson(*pane.length()) : "none";
  for (const Cell node : pane.path()) way += " " + placeName(pane.space(), node);
  return way;
}

std::string graphRefusalOf(const std::string& file) {
  try {
    return readFile(file).understood;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(GraphFiles, EverySpellingGivesTheSameWay) {
  for (
      const char* file :
      {"source,target,weight\nA,B,1.5\nB,C,2\nA,C,4\n",
       "\xef\xbb\xbfMy roads\r\n\r\nFrom;To;Distance (km)\r\nA;B;1,5\r\n;;\r\nB;C;2\r\nA;C;4;\r\n",
       "Weight\tTARGET\tSource\tLabel\n1.5\tB\tA\tone\n2\tC\tB\ttwo\n4\tC\tA\tthree",
       "# u v w\nA  B 1.5\nB C   2\nA C 4e0\n",
       "\"A\", \"B\", 1.5\n\"B\", \"C\", 2\n\"C\", \"A\", 4\n",
       "Source,Target,Type,Weight\nA,B,Directed,1.5\nC,B,Undirected,2\nC,A,Directed,1\n",
       R"({"nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}], "links": [{"source": "A", "target": "B", "weight": 1.5}, {"source": "C", "target": "B", "weight": 2}]})",
       R"({"links": [{"source": 0, "target": 1, "value": 1.5}, {"source": 1, "target": 2, "value": 2}], "nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}]})",
       R"({"nodes": [{"id": 7, "label": "A"}, {"id": 8, "label": "B"}, {"id": 0, "label": "C"}], "edges": [{"from": 7, "to": 8, "cost": "1.5"}, {"from": 8, "to": 0, "cost": 2}]})",
       R"({"elements": {"nodes": [{"data": {"id": "A"}, "position": {"x": 0, "y": 0}}, {"data": {"id": "B"}, "position": {"x": 1, "y": 1}}, {"data": {"id": "C"}, "position": {"x": 2, "y": 0}}],
               "edges": [{"data": {"id": "e", "source": "A", "target": "B", "weight": 1.5}}, {"data": {"id": "f", "source": "B", "target": "C", "weight": 2}}]}})",
       R"({"graph": {"directed": true, "nodes": {"A": {}, "B": {}, "C": {}}, "edges": [{"source": "A", "target": "B", "metadata": {"weight": 1.5}}, {"source": "B", "target": "C", "metadata": {"weight": 2}}]}})",
       R"({"nodes": ["A", "B", "C"], "edges": [["A", "B", 1.5], ["B", "C", {"weight": 2}], ["A", "A", 1], ["B", "A", 1.5]]})",
       R"([{"source": "A", "target": "B", "weight": 1.5}, {"source": "B", "target": "C", "weight": 2}])"})
    EXPECT_EQ(wayIn(file, "A", "C"), "3.5 A B C") << file;
}

TEST(GraphFiles, NetworkXsTuplesAreNamesAndItsPositionsPlaces) {
  const std::string file =
      R"({"directed": false, "nodes": [{"pos": [0, 0], "id": [0, 0]}, {"pos": [0.25, 1], "id": [0, 1]}], "edges": [{"source": [0, 0], "target": [0, 1]}]})";
  EXPECT_EQ(wayIn(file, "0,1", "0,0"), "1.0 0,1 0,0");
  const SharedGraph graph = readFile(file).graph;
  EXPECT_EQ(graph->kind, clew::Graph::Placed);
  EXPECT_EQ(graph->nodes[0].y, 4 * graph->nodes[1].x);
}

TEST(GraphFiles, EdgesLeadOneWayIfTheFileOrThePersonSaysSo) {
  const std::string ring = "from,to\n1,2\n2,3\n3,1\n";
  EXPECT_EQ(wayIn(ring, "2", "1"), "1.0 2 1");
  EXPECT_EQ(parseJson(clew("solve - --directed 1 --start 2 --goal 1", ring).out)["names"],
            Json({"2", "3", "1"}));
  EXPECT_EQ(wayIn(ring + "1,3\n", "2", "1"), "2.0 2 3 1");
  EXPECT_EQ(wayIn(R"({"directed": true, "nodes": [1, 2], "links": [[1, 2]]})", "2", "1"), "none");
  EXPECT_EQ(wayIn("u,v,w\na,b,1\nb,a,7\nb,c,0\n", "b", "a"), "7.0 b a");
}

TEST(GraphFiles, AFaultIsRefusedWithItsLine) {
  std::string star = "source,target\n";
  for (int leaf = 1; leaf < 12; ++leaf) star += "hub," + std::to_string(leaf) + "\n";
  for (const auto& [file, message] : std::map<std::string, std::string>{
           {"source,target,cost\n1,2,3\n\n2,3,-4\n",
            R"(Line 4: The edge from "2" to "3" has a negative cost.)"},
           {"source,target,cost\n1,2,3\n2,3,far\n", R"(Line 3: "far" is not a number.)"},
           {"source,target,cost\n1,2,3\n2,3\n",
            "Line 3: This edge has no cost, though others have."},
           {"source,target\n1,2\n2\n", "Line 3: This edge does not name a node at each end."},
           {"source,target,cost\n1,2,3e8\n2,3,3e8\n",
            "Line 3: This edge takes the sum of all costs past the limit of 400,000,000."},
           {star, R"(Line 10: This edge gives "hub" more than the limit of 8 neighbours.)"},
           {"{\"nodes\": [{\"id\": 1}, {\"id\": 2}],\n\"links\": [\n{\"source\": 1, \"target\": "
            "2},\n{\"source\": 1, \"target\": 3}]}",
            R"(Line 4: This edge names "3", which is not among the nodes.)"},
           {"{\"nodes\": [1,\n{\"id\": 1}], \"links\": []}",
            R"(Line 2: There is already a node "1".)"},
           {R"({"nodes": [1, 2], "links": []})", "This graph has no edges."},
           {"<osm>\n<node id='1' lat='1' lon='1'/>\n</osm>",
            "This extract has no streets, which are the ways with a highway tag."}})
    EXPECT_EQ(graphRefusalOf(file), message);
}

TEST(GraphFiles, NumbersWithNoHeadingAreAGridAndTheOtherReadingIsNamed) {
  for (const char* file : {"1 2 5\n2 3 4\n1 3 7\n", "1,2,50\n2,3,4\n1,3,12\n"})
    EXPECT_NE(clew("solve -", file).notices.find("a graph's edges"), std::string::npos) << file;
  EXPECT_EQ(clew("solve -", "0,1,0\n0,0,0\n1,0,0\n").notices.find("edges"), std::string::npos);
}

TEST(GraphFiles, OneInPiecesIsSolvedButHasNoSpanningTree) {
  const std::string file = "from,to\na,b\nc,d\n";
  EXPECT_EQ(wayIn(file, "a", "d"), "none");
  Json scene = readFile(file).scene;
  scene["gen"] = "wilson";
  EXPECT_THROW(sceneFromJson(scene), InputError);
}

/// A block on the equator, a thousandth of a degree each way, with a river across it.
std::string blockWith(const std::string& tags) {
  return R"(<?xml version="1.0" encoding="UTF-8"?><osm version="0.6">
    <way id="5"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/>)" +
         tags + R"(</way>
    <node id="1" lat="0" lon="10"/><node id="2" lat="0" lon="10.001"/><node id="3" lat="0.001" lon="10.001"/>
    <node id="4" lat="0.001" lon="10.000"/><node id="8" lat="1" lon="1"/><node id="9" lat="1" lon="1.001"/>
    <way id="6"><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/><nd ref="77"/><tag k="highway" v="footway"/></way>
    <way id="7"><nd ref="1"/><nd ref="3"/><tag k="waterway" v="river"/></way>
    <way id="8"><nd ref="8"/><nd ref="9"/><tag k="highway" v="track"/></way></osm>)";
}

TEST(Streets, AreInMetresAndHonourOneWays) {
  // A degree of a great circle is 111,195 m.
  EXPECT_EQ(wayIn(blockWith(""), "2", "1"), "111.2 2 1");
  EXPECT_TRUE(wayIn(blockWith(""), "1", "3").starts_with("222.4 1"));
  for (const std::string tag : {R"(k="oneway" v="yes")", R"(k="junction" v="roundabout")"}) {
    EXPECT_EQ(wayIn(blockWith("<tag " + tag + "/>"), "1", "2"), "111.2 1 2");
    EXPECT_EQ(wayIn(blockWith("<tag " + tag + "/>"), "2", "1"), "333.6 2 3 4 1");
  }
  EXPECT_EQ(wayIn(blockWith(R"(<tag k="oneway" v="-1"/>)"), "1", "2"), "333.6 1 4 3 2");
  EXPECT_EQ(readFile(blockWith("")).notices,
            (std::vector<std::string>{"Its streets break off at 1 node that the file lacks.",
                                      "It is without 2 nodes that no street joins to the rest."}));
  EXPECT_NE(clew("convert - --format svg", blockWith("")).out.find("OpenStreetMap contributors"),
            std::string::npos);
}

TEST(GraphFiles, WhatClewWritesOfAnySpaceOpensWithTheSameLength) {
  for (const std::string& link : std::vector<std::string>{
           "shape=graph", "shape=graph&gen=wilson&loops=50",
           "shape=graph&drawing=" + tangle(2, true)->text, "shape=cube&size=3&terrain=1&loops=60",
           "size=5x4&floors=2", "shape=voronoi&size=6x5&loops=100"}) {
    const Result written = clew("generate --format graph --link " + link);
    EXPECT_EQ(parseJson(clew("solve -", written.out).out)["length"],
              solved(link)->length().value_or(-1))
        << link;
  }
}

TEST(GraphFiles, ANameStaysTextInAPicture) {
  const std::string svg = clew("convert - --format svg", "from,to\n<b>&,c:d\n").out;
  EXPECT_NE(svg.find(">&lt;b&gt;&amp;</text>"), std::string::npos);
  const Scene scene = sceneFromJson(readFile("from,to\na,c:d\n", {.start = "c:d"}).scene);
  EXPECT_EQ(sceneOf(sceneToLink(scene)), scene);
}

}  // namespace
}  // namespace clew::test
