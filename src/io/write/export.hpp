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
  Space space() const { return Space::unprepared(scene_.blueprint.solvedGrid()); }
  /// Carved, and if the solution is wanted, solved by the cheapest path.
  const Pane& pane();
  const Sketch& sketch();
  Artwork artwork();
  TileMap tileMap() { return {sketch(), pane().path()}; }

  /// Of a picture. The usual one is plain print unless the scene has a style or colours of its own.
  enum class Look : std::uint8_t { Print, Styled, Usual };

  bool withSolution = false;
  Look look = Look::Usual;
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

/// What a scene may have besides its walls, its start and its goal.
struct Extra {
  enum : std::uint16_t {
    None = 0,
    Terrain = 1 << 0,
    Diagonals = 1 << 1,
    Pieces = 1 << 2,
    Outline = 1 << 3,
    Water = 1 << 4,
    MoreGoals = 1 << 5,
    Caption = 1 << 6,
    Colours = 1 << 7,
    /// Walls that take up no room.
    Lines = 1 << 8,
    Panes = 1 << 9,
    All = (1 << 10) - 1,
  };
};

struct Format {
  bool holdsScene() const { return holds == Extra::All; }

  std::string_view id;
  std::string_view extension;
  Capabilities needs;
  /// Of the Extras.
  unsigned holds;
  /// Null if it is written in JavaScript.
  void (*write)(std::ostream&, Export&);
  /// Throws the InputError that write() would if the maze is too large, without carving it.
  void (*requireRoom)(const Export&) = [](const Export& /*what*/) {};
};

/// Those that C++ writes, and then with the others after them.
std::span<const Format> formats();
std::span<const Format> allFormats();
/// Throws an InputError if there is none such, or if it cannot hold the shape.
const Format& formatFor(const std::string& id, Shape shape);
/// As that, but it may be one that is written in JavaScript.
const Format& anyFormatFor(const std::string& id, Shape shape);
/// From "print" or "styled".
Export::Look lookNamed(const std::string& name);

}  // namespace clew
