// Writes a scene's maze in any format.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "io/tile_map.hpp"
#include "io/write/artwork.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// One pane of a scene, with what is to go in the file. It carves and solves only when asked.
class Export {
 public:
  Export(Scene scene, std::size_t pane) : scene_(std::move(scene)), index_(pane) {}

  const Scene& scene() const { return scene_; }
  /// The grid that the maze will have, which costs nothing to ask for.
  Space space() const {
    return Space::unprepared(scene_.blueprint.solvedShape(), scene_.blueprint.solvedSize());
  }
  /// Carved, and if the solution is wanted, solved by the cheapest path.
  const Pane& pane();
  const Sketch& sketch();
  Artwork artwork() { return {sketch(), pane().path()}; }
  TileMap tileMap() { return {sketch(), pane().path()}; }

  bool withSolution = false;
  /// In pixels. Without one, a picture takes a width that suits it.
  std::optional<std::uint32_t> width;
  /// The file that a Tiled map is to find its tiles in.
  std::string tileset = "tiles.png";
  Track::OnProgress onProgress;

 private:
  Scene scene_;
  std::size_t index_;
  std::unique_ptr<Pane> pane_;
  std::optional<Sketch> sketch_;
};

struct Format {
  enum Holds : std::uint8_t { WholeScene, OnePane };

  std::string_view id;
  std::string_view extension;
  Capabilities needs;
  Holds holds;
  void (*write)(std::ostream&, Export&);
  /// Throws the InputError that write() would if the maze is too large, without carving it.
  void (*requireRoom)(const Export&) = [](const Export& /*what*/) {};
};

std::span<const Format> formats();
/// Throws an InputError if there is none such, or if it cannot hold the shape.
const Format& formatFor(const std::string& id, Shape shape);

}  // namespace clew
