// What every reader gives, and how that becomes a scene.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maze/drawing.hpp"

namespace clew {

/// What a person may say about a file when Clew has understood it wrongly.
struct Corrections {
  /// The symbols that are wall, between commas. For a picture, "dark" or "light".
  std::optional<std::string> wall = {};
  /// True for walls between cells, and false for tiles.
  std::optional<bool> asLines = {};
  /// As "x,y".
  std::optional<std::string> start = {};
  std::optional<std::string> goal = {};
};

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

  Size size;
  bool asLines;
  std::vector<Drawing::Tile> tiles;
  std::vector<Marker> starts;
  std::vector<Marker> goals;
  std::vector<Place> coins;
  std::vector<Place> enemies;

  /// Such as "a table".
  std::string source;
  /// What was taken for wall, and what else could be.
  std::string wall;
  std::vector<std::string> wallChoices;
  std::vector<std::string> notices;
  /// False if the format has no notion of an entrance.
  bool hasGaps = true;
};

/// Throws an InputError if so many tiles, or the cells that they stand for, are past the limit.
void checkTracedSize(std::size_t width, std::size_t height, bool asLines);

struct Traced {
  Sketch sketch;
  /// Such as "21 x 15 tiles from a table, 1 is wall, start S at 1,1, goal B at 19,13".
  std::string understood;
};

/// Builds the maze and finds its ends, adding to the parsed maze's notices.
Traced finishParsing(ParsedMaze& parsed, const Corrections& corrections);

}  // namespace clew
