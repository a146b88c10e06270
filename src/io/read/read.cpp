#include "io/read/read.hpp"

#include <algorithm>
#include <utility>

#include "io/read/blocks.hpp"
#include "io/read/line_art.hpp"
#include "io/read/makecode.hpp"
#include "io/read/moving_ai.hpp"
#include "io/read/office.hpp"
#include "io/read/picture.hpp"
#include "io/read/picture_file.hpp"
#include "io/read/table.hpp"
#include "runtime/sketches.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "space/place_text.hpp"

namespace clew {
namespace {

Reading finish(ParsedMaze parsed, const Corrections& corrections) {
  Traced traced = finishParsing(parsed, corrections);
  Json scene = sceneToJson(sceneOf(std::move(traced.sketch)));
  return {std::move(scene),       std::move(traced.understood), std::move(parsed.notices), true,
          std::move(parsed.wall), std::move(parsed.wallChoices)};
}

void refuseOtherFormats(std::string_view bytes) {
  refuseWorkbooks(bytes);
  if (bytes.starts_with("%PDF"))
    refuseFile(
        "This is a PDF file, which Clew writes but does not read. Open a picture of the maze "
        "instead.");
  if (bytes.starts_with("GIF8") || bytes.starts_with("RIFF"))
    refuseFile("This picture is not a PNG or a JPEG. Save it as one of those.");
  if (bytes.substr(0, 512).find("<svg") != std::string_view::npos)
    refuseFile(
        "This is an SVG file, which Clew writes but does not read. Open a PNG of the maze "
        "instead.");
}

Reading readScene(Json json, const std::string& source, const Corrections& corrections) {
  if (json.contains("tilesets") || json.contains("nodes"))
    refuseFile("This is a Tiled map or a graph, which Clew writes but does not read.");
  const auto isField = [&](const char* name) { return json.contains(name); };
  if (std::ranges::none_of(
          std::array{"v", "shape", "size", "seed", "gen", "solve", "drawing", "problem"},
          isField)) {
    refuseFile("This is not a Clew scene: it has no field such as shape, size, seed or drawing.");
  }
  if (corrections.start) json["start"] = *corrections.start;
  if (corrections.goal) json["goal"] = *corrections.goal;
  const Scene scene = sceneFromJson(json);
  const Blueprint& blueprint = scene.blueprint;
  return {std::move(json), "a " + std::string(infoOf(blueprint.shape).id) + " maze of size " +
                               sizeText(blueprint.shape, blueprint.size) + " from " + source};
}

/// A size line that gives the width but more rows than there are shows that some are missing.
void checkGivenSize(ParsedMaze& parsed, const std::vector<std::uint32_t>& numbers) {
  if (numbers.size() < 2) return;
  const Size given{numbers[0], numbers[1]};
  const Size tiles = parsed.size;
  for (const Size size : {tiles, Size{tiles.width / 2, tiles.height / 2}}) {
    if (given == size || given == Size{size.height, size.width}) return;
  }
  const Size found = parsed.asLines ? Size{tiles.width / 2, tiles.height / 2} : tiles;
  const std::string message = "The first line gives the size " + sizeText(Shape::Tile, given) +
                              ", but the maze is " + sizeText(Shape::Tile, found) + ".";
  const std::uint32_t rows = given.width == found.width ? given.height : given.width;
  if ((given.width == found.width || given.height == found.width) && rows > found.height)
    refuseFile(message + " The file may be cut off.");
  parsed.notices.push_back(message);
}

ParsedMaze traceBody(const Body& body, const Corrections& corrections) {
  if (const std::optional<char32_t> separator = separatorOf(body.lines))
    return traceTable(body.lines, *separator, corrections);
  if (!corrections.wall && isUnderscoreArt(body.lines)) return traceUnderscores(body.lines);
  if (!corrections.wall && isLineArt(body.lines)) return traceLineArt(body.lines);
  return traceBlocks(body, corrections);
}

ParsedMaze traceGrid(Lines lines, const Corrections& corrections) {
  Body body = bodyOf(std::move(lines));
  body.lines = withoutWrapping(std::move(body.lines));
  ParsedMaze parsed = traceBody(body, corrections);
  parsed.notices.insert(parsed.notices.begin(), body.notices.begin(), body.notices.end());
  checkGivenSize(parsed, body.numbers);
  return parsed;
}

ParsedMaze traceText(Lines lines, const Corrections& corrections) {
  if (lines.empty()) refuseFile("The file is empty.");
  if (isMovingAiMap(lines)) return traceMovingAiMap(lines);
  if (isScenarios(lines))
    refuseFile("These are Moving AI scenarios, which need their map. Give both files together.");
  if (isMakeCode(lines)) return traceMakeCode(lines);
  return traceGrid(withoutBrackets(std::move(lines)), corrections);
}

}  // namespace

Reading readFile(std::string_view bytes, const Corrections& corrections) {
  if (bytes.size() > kLargestFile) refuseFile("The file is over the limit of 64 MB.");
  if (isPngOrJpeg(bytes)) return readPicture(DecodedPicture(bytes).pixels(), corrections);
  refuseOtherFormats(bytes);
  Lines lines = linesOf(bytes);
  if (lines.empty()) refuseFile("The file is empty.");

  const auto isSolid = [](char32_t c) { return c != U' ' && c != U'\t'; };
  const std::u32string& first = lines[0].text;
  const auto opening = std::ranges::find_if(first, isSolid);
  const auto next = std::find_if(opening + 1, first.end(), isSolid);
  const char32_t second =
      next != first.end() ? *next
                          : *std::ranges::find_if(lines[lines.size() > 1 ? 1 : 0].text, isSolid);
  if (*opening == U'{' && (second == U'"' || second == U'}' || first.size() + lines.size() == 2))
    return readScene(parseJson(utf8Of(lines)), "a scene file", corrections);
  if (lines.size() == 1 && isOneOf(U'#', first) &&
      first.find(U'=', first.find(U'#')) != std::u32string::npos) {
    return readScene(linkToJson(utf8Of(first)), "a link", corrections);
  }
  return finish(traceText(std::move(lines), corrections), corrections);
}

Reading readPicture(const Pixels& picture, const Corrections& corrections) {
  return finish(tracePicture(picture, corrections), corrections);
}

Reading readSheet(std::vector<SheetCell> cells, const Corrections& corrections) {
  Body body = bodyOf(linesOfSheet(std::move(cells)));
  ParsedMaze parsed = traceTable(body.lines, U'\t', corrections);
  parsed.notices.insert(parsed.notices.begin(), body.notices.begin(), body.notices.end());
  parsed.source = "a sheet";
  if (parsed.wall == "\u2588" && !corrections.wall) {
    parsed.wall = "a dark fill";
    parsed.wallChoices.clear();
  }
  return finish(std::move(parsed), corrections);
}

}  // namespace clew
