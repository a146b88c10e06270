#include "io/read/read.hpp"

#include <algorithm>
#include <utility>

#include "base/counts.hpp"
#include "io/read/arrays.hpp"
#include "io/read/cell_walls.hpp"
#include "io/read/encoding.hpp"
#include "io/read/graph_files.hpp"
#include "io/read/grid_graph.hpp"
#include "io/read/literals.hpp"
#include "io/read/makecode.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/office.hpp"
#include "io/read/picture.hpp"
#include "io/read/picture_file.hpp"
#include "io/read/plain_text.hpp"
#include "io/read/tiled.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Reading finish(ParsedMaze parsed, const Corrections& corrections) {
  Traced traced = finishParsing(parsed, corrections);
  return {sceneToJson(sceneOf(std::move(traced.sketch))),
          std::move(traced.understood),
          std::move(parsed.notices),
          true,
          std::move(parsed.legend),
          std::move(parsed.layers),
          std::move(parsed.layer),
          std::move(parsed.problem)};
}

void refuseOtherFormats(std::string_view bytes) {
  refuseWorkbooks(bytes);
  if (bytes.substr(0, 32).find("OSMHeader") != std::string_view::npos)
    refuseFile(
        "This extract of OpenStreetMap is a .pbf file. Export or convert it to .osm, which is "
        "XML.");
  if (bytes.starts_with("%PDF"))
    refuseFile(
        "This is a PDF file, which Clew writes but does not read. Open a picture of the maze "
        "instead.");
  if (bytes.starts_with("GIF8") || bytes.starts_with("RIFF"))
    refuseFile("This picture is not a PNG, a JPEG or a BMP. Save it as one of those.");
  if (bytes.substr(0, 512).find("<svg") != std::string_view::npos)
    refuseFile(
        "This is an SVG file, which Clew writes but does not read. Open a PNG of the maze "
        "instead.");
}

Reading readScene(Json json, const std::string& source, const Corrections& corrections) {
  const Blueprint blueprint = sceneFromJson(json).blueprint;
  Reading reading{json, "a " + std::string(infoOf(blueprint.shape).id) + " maze of size " +
                            sizeText(blueprint.shape, blueprint.size) + " from " + source};
  if (!corrections.start && !corrections.goal) return reading;
  if (corrections.start) json["start"] = *corrections.start;
  if (corrections.goal) json["goal"] = *corrections.goal;
  try {
    sceneFromJson(json);
    reading.scene = std::move(json);
  } catch (const InputError& error) {
    reading.problem = error;
  }
  return reading;
}

Reading readGraph(WrittenGraph written, const Corrections& corrections) {
  const SharedGraph graph = builtGraph(written, corrections);
  Json fields{{"shape", "graph"}, {"drawing", graph->text}};
  if (graph->kind == Graph::Streets) fields["solve"] = "astar,dijkstra";
  Reading reading = readScene(sceneToJson(sceneFromJson(fields)), "", corrections);
  const Ends ends = sceneFromJson(reading.scene).ends;
  reading.understood = std::string(graph->isDirected ? "a directed graph of " : "a graph of ") +
                       counted(graph->nodes.size(), "node") + " and " +
                       counted(graph->edges.size(), "edge") + " from " + written.source +
                       ", start at " + graph->nodes[ends.start.x].name + ", goal at " +
                       graph->nodes[ends.goal.x].name;
  reading.notices = std::move(written.notices);
  if (graph->kind == Graph::LaidOut &&
      std::ranges::none_of(graph->nodes, [](auto& node) { return node.estimate != Graph::kNone; }))
    reading.notices.emplace_back("Its nodes have no places and no h, so every estimate is 0.");
  reading.wasTraced = true;
  reading.graph = graph;
  return reading;
}

/// Clew's own graph of a grid becomes that maze again.
Reading readNodeLinks(WrittenGraph written, const Corrections& corrections) {
  const auto isPlain = [](const WrittenGraph::Edge& edge) {
    return !edge.cost && edge.way == WrittenGraph::Edge::AsTheGraph;
  };
  const bool mayBeGrid =
      written.isDirected != true && std::ranges::all_of(written.edges, isPlain) &&
      std::ranges::none_of(written.nodes, [](auto& node) { return node.estimate.has_value(); }) &&
      (written.text.find(R"("hash")") != std::string_view::npos ||
       written.text.find(R"("shape")") != std::string_view::npos);
  const std::optional<Scene> maze =
      mayBeGrid ? sceneOfGridGraph(parseJson(written.text)) : std::nullopt;
  if (!maze) return readGraph(std::move(written), corrections);
  Reading reading = readScene(sceneToJson(*maze), "a graph", corrections);
  reading.wasTraced = true;
  return reading;
}

Reading readJson(Json json, const Corrections& corrections) {
  if (json.contains("layers") && (json.contains("tilesets") || json.contains("tilewidth")))
    return finish(traceTiledMap(tiledMapFromJson(json), corrections), corrections);
  // Other programs' files have a size or a seed too, but no scene has a grid in it.
  const auto hasAny = [&](const auto& names) {
    return std::ranges::any_of(names, [&](const char* name) { return json.contains(name); });
  };
  if (!hasAny(std::array{"gen", "solve", "drawing", "problem"})) {
    if (std::optional<ParsedMaze> parsed = traceArrays(json, false, corrections))
      return finish(std::move(*parsed), corrections);
    if (!hasAny(std::array{"v", "shape", "size", "seed"}))
      refuseFile(
          "This JSON has no grid in it, and is not a Clew scene: it has no field such as shape, "
          "size, seed or drawing.");
  }
  return readScene(std::move(json), "a scene file", corrections);
}

/// Text that only begins as JSON does may be a program's, so its mistake is told last.
Reading readText(const std::string& text, const Corrections& corrections) {
  const std::string_view code = withoutFence(text);
  const std::size_t first = code.find_first_not_of(" \t\r\n\xef\xbb\xbf");
  const std::string_view opening = code.substr(std::min(first, code.size()), 200);
  std::optional<InputError> mistake;
  if (opening.starts_with('{') || opening.starts_with('[')) {
    if (std::optional<WrittenGraph> graph = graphInJson(code))
      return readNodeLinks(std::move(*graph), corrections);
    Json json;
    try {
      json = parseJson(code);
    } catch (const InputError& error) {
      const std::size_t second =
          std::min(opening.find_first_not_of(" \t\r\n", 1), opening.size() - 1);
      if (opening[0] == '{' && (opening[second] == '"' || second == 0)) mistake = error;
    }
    if (!json.is_null()) return readJson(std::move(json), corrections);
  }
  if (std::optional<WrittenGraph> graph =
          opening.starts_with('<') ? graphInOsm(code) : graphInEdgeList(code))
    return readGraph(std::move(*graph), corrections);
  if (opening.starts_with("<?xml") || opening.starts_with("<map "))
    return finish(traceTiledMap(tiledMapFromXml(code), corrections), corrections);

  Lines lines = linesOf(text);
  if (lines.empty()) refuseFile("The file is empty.");
  const std::u32string& line = lines[0].text;
  if (lines.size() == 1 && isOneOf(U'#', line) &&
      line.find(U'=', line.find(U'#')) != std::u32string::npos)
    return readScene(linkToJson(utf8Of(line)), "a link", corrections);
  if (isMovingAiMap(lines)) return finish(traceMovingAiMap(lines), corrections);
  if (isScenarios(lines))
    refuseFile("These are Moving AI scenarios, which need their map. Give both files together.");
  if (isMakeCode(lines)) return finish(traceMakeCode(lines), corrections);
  std::optional<ParsedMaze> parsed = traceCellTable(lines);
  if (!parsed &&
      (text.find_first_of("[{(`") != std::string::npos ||
       text.find(R"(""")") != std::string::npos || text.find("'''") != std::string::npos))
    parsed = traceArrays(literalsIn(replacedAll(replacedAll(text, "\r\n", "\n"), "\r", "\n")), true,
                         corrections);
  if (!parsed && mistake) throw InputError(*mistake);
  return finish(parsed ? std::move(*parsed) : tracePlainText(std::move(lines), corrections),
                corrections);
}

}  // namespace

Reading Reading::checked() && {
  if (problem) throw InputError(*problem);
  return std::move(*this);
}

Reading readFile(std::string_view bytes, const Corrections& corrections) {
  if (bytes.size() > kLargestFile) refuseFile("The file is over the limit of 64 MB.");
  if (isPictureFile(bytes)) return readPicture(DecodedPicture(bytes).pixels(), corrections);
  refuseOtherFormats(bytes);
  const Text text = decodeText(bytes, corrections.encoding);
  Reading reading = readText(text.utf8, corrections);
  if (!reading.graph && mayBeEdgesByNumber(text.utf8)) {
    const std::string advice =
        "If these rows are a graph's edges, put a heading above them: source, target and weight.";
    if (reading.problem) {
      reading.problem =
          InputError(reading.problem->field(), reading.problem->what() + (" " + advice));
    } else {
      reading.notices.push_back(advice);
    }
  }
  if (text.notice) reading.notices.push_back(*text.notice);
  reading.isEncodingGuessed = text.notice.has_value();
  return reading;
}

Reading readPicture(const Pixels& picture, const Corrections& corrections) {
  Reading reading = finish(tracePicture(picture, corrections), corrections);
  reading.isPicture = true;
  return reading;
}

Reading readWorkbook(const std::vector<Sheet>& sheets, const Corrections& corrections) {
  return finish(traceWorkbook(sheets, corrections), corrections);
}

}  // namespace clew
