#include "io/write/losses.hpp"

#include <streambuf>

#include "base/text.hpp"
#include "io/read/read.hpp"
#include "io/write/raster.hpp"

namespace clew {
namespace {

/// No format takes more bytes than this for a cell.
constexpr std::uint64_t kMostBytesOfCell = 300;

/// Keeps nothing, and fails once it has been given more than Clew would read.
class Measure : public std::streambuf {
  int_type overflow(int_type c) override {
    return xsputn(nullptr, 1) == 1 ? c : traits_type::eof();
  }
  std::streamsize xsputn(const char* /*bytes*/, std::streamsize count) override {
    total_ += static_cast<std::uint64_t>(count);
    return total_ <= kLargestFile ? count : 0;
  }

  std::uint64_t total_ = 0;
};

bool hasWater(const Drawing& drawing) {
  for (Cell cell = 0; cell < drawing.space().cellCount() && drawing.isTiled(); ++cell) {
    if (drawing.isFloor(cell) && drawing.tile(cell) == Drawing::Tile::Water) return true;
  }
  return false;
}

std::vector<std::string> missingFrom(const Format& format, Export& what) {
  const Scene& scene = what.scene();
  const bool hasColours = scene.appearance.wall || scene.appearance.floor || scene.appearance.path;
  std::vector<std::string> missing;
  const auto check = [&](unsigned extra, bool isThere, const char* name) {
    if (isThere && (format.holds & extra) == 0) missing.emplace_back(name);
  };
  if (const Graph* graph = scene.blueprint.graph.get()) {
    if (format.id == "png")
      missing.emplace_back(graph->kind == Graph::Streets
                               ? "the credit to OpenStreetMap contributors"
                               : "the names and costs");
  } else {
    const Drawing& drawing = what.sketch().drawing;
    check(Extra::Terrain, drawing.hasTerrain(), "the terrain");
    check(Extra::Diagonals, scene.blueprint.diagonals, "diagonal moves");
    check(Extra::Pieces, !drawing.coins.empty(), "the coins");
    check(Extra::Pieces, !drawing.enemies.empty(), "the enemies");
    check(Extra::Outline, drawing.hasOutline(), "the outline");
    check(Extra::Water, hasWater(drawing), "the water");
  }
  if (!scene.changes.empty()) missing.emplace_back("the maze as it was before its changes");
  check(Extra::MoreGoals, !scene.ends.moreGoals.empty(), "all goals but the first");
  check(Extra::Caption, !scene.presentation.caption.empty(), "the caption");
  check(Extra::Colours, hasColours, "the colours");
  return missing;
}

bool isTooLargeToRead(const Format& format, Export& what) {
  const Drawing& drawing = what.sketch().drawing;
  const Space& space = drawing.space();
  if (format.id == "png") return Artwork::needsGrid(drawing) && !hasRoomForGrid(space, what.width);
  if (format.id == "svg" || format.write == nullptr ||
      space.cellCount() * kMostBytesOfCell < kLargestFile)
    return false;
  const Size tiles = sizeAsTiles(space.size());
  if (!drawing.isTiled() && (format.holds & Extra::Lines) == 0 &&
      std::uint64_t{tiles.width} * tiles.height > kMaxCells)
    return true;
  Measure measure;
  std::ostream out(&measure);
  format.write(out, what);
  return !out;
}

}  // namespace

std::vector<std::string> lossesOf(const Format& format, Export& what) {
  if (format.holdsScene()) return {};
  format.requireRoom(what);
  std::vector<std::string> sentences;
  if (const std::vector<std::string> missing = missingFrom(format, what); !missing.empty())
    sentences.push_back("This format leaves out " + listed(missing) +
                        ". A scene file holds everything.");
  if (what.scene().blueprint.graph) return sentences;
  if (!what.sketch().drawing.isTiled() && (format.holds & Extra::Lines) == 0)
    sentences.emplace_back("Its walls become tiles, which doubles the moves in its paths.");
  if (isTooLargeToRead(format, what))
    sentences.emplace_back(format.id == "png"
                               ? "Its tiles are too small to show where its open sides end, so "
                                 "Clew may not read it back."
                               : "The file will be too large for Clew to read back.");
  return sentences;
}

}  // namespace clew
