// What every reader gives, and how that becomes a scene.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "io/read/legend.hpp"
#include "maze/drawing.hpp"

namespace clew {

/// A file's maze as tiles. Walls drawn as lines make (2w+1) x (2h+1) of them.
struct ParsedMaze {
  struct Marker {
    Place tile;
    std::string name;
    /// Where it is in the file, in words.
    std::string where;
  };

  /// All floor. Throws an InputError if it is too large.
  ParsedMaze(std::size_t width, std::size_t height, bool drawnAsLines);

  Drawing::Tile& at(std::size_t x, std::size_t y) { return tiles[y * size.width + x]; }
  bool isRock(std::size_t x, std::size_t y) const {
    return tiles[y * size.width + x] == Drawing::Tile::Rock;
  }
  void setRock(std::size_t x, std::size_t y, bool rock) {
    at(x, y) = rock ? Drawing::Tile::Rock : Drawing::Tile::Floor;
  }

  void setCost(Place tile, std::uint8_t cost);
  /// Keeps the first.
  void complain(const InputError& error) { problem = problem.value_or(error); }

  Size size;
  bool asLines;
  std::vector<Drawing::Tile> tiles;
  /// For each tile, or empty if all cost 1.
  std::vector<std::uint8_t> costs;
  std::vector<Marker> starts;
  std::vector<Marker> goals;
  std::vector<Place> coins;
  std::vector<Place> enemies;
  /// Which of the file's columns and rows is the first here.
  std::array<int, 2> origin{};

  /// Where the ends are if none are marked.
  enum UsualEnds : std::uint8_t { InGaps, FirstAndLast, LastAndFirst, Micromouse };
  UsualEnds usualEnds = InGaps;

  /// Such as "a table".
  std::string source;
  /// What was taken for wall, in words.
  std::string wall;
  /// Empty unless it was read from a grid of symbols.
  std::vector<LegendRow> legend;
  /// The sheets, layers or arrays that the file has, and the one that this is.
  std::vector<std::string> layers;
  std::string layer;
  std::vector<std::string> notices;
  /// What must be put right before it is used. It can be shown all the same.
  std::optional<InputError> problem;
};

/// The layer that was asked for, or else the likeliest. Its names are made distinct, and given to
/// the maze by noteLayers().
std::size_t chooseLayer(std::vector<std::string>& names, std::size_t likeliest,
                        const Corrections& corrections);
/// `kind` is such as "sheets".
void noteLayers(ParsedMaze& parsed, std::vector<std::string> names, std::size_t chosen,
                const std::string& kind);

/// Throws an InputError if so many tiles, or the cells that they stand for, are past the limit.
void checkTracedSize(std::size_t width, std::size_t height, bool asLines);

struct Traced {
  Sketch sketch;
  /// Such as "21 x 15 tiles from a table, 1 is wall, start S at 1,1, goal B at 19,13".
  std::string understood;
};

/// Builds the maze and finds its ends, adding to the parsed maze's notices and problem.
Traced finishParsing(ParsedMaze& parsed, const Corrections& corrections);

}  // namespace clew
