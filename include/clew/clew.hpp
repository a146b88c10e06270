// The public interface of clew::core. docs/install.md has an example.
// What compiles against this header keeps compiling, and a link keeps its maze.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace clew::core {

/// Such as "1.0.0".
std::string_view version();

/// Bad input. The message names the cause, in words fit for a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Cells count from 0 in reading order, or on polar from the centre outwards.
using Cell = std::uint32_t;

/// Column and row, within the cell's layer. On polar and sphere, `y` is the ring and `x` the place
/// in it. On a graph, `x` is the node's number.
struct Place {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
};

/// In a plane where a square cell is 1 wide, with y downwards.
struct Point {
  double x = 0;
  double y = 0;
};

enum class Outcome : std::uint8_t { Solved, NoPath, GaveUp };

struct Solution {
  Outcome outcome = Outcome::NoPath;
  /// From start to goal, if it is solved.
  std::vector<Cell> path;
  /// The path's cost: its moves, unless there is terrain, a slanting move or a graph.
  std::optional<double> length;
  std::size_t visited = 0;
};

/// Corrections to how a file is read. Each is spelt as the flag of `clew solve` with its name, and
/// one that is empty is left to Clew.
struct ReadingOptions {
  std::string legend = {};
  std::string layer = {};
  std::string edges = {};
  std::string start = {};
  std::string goal = {};
  std::string encoding = {};
};

/// A finished maze: the first pane of a scene. It never changes, so copies are cheap and threads
/// may share one. Every function throws an Error for bad input, such as a cell that it lacks.
class Maze {
 public:
  /// From a link or its fields, such as "size=40x30&seed=amber-fox&gen=wilson".
  static Maze fromLink(std::string_view link);
  /// From the contents of any file that `clew solve` reads, scene JSON among them.
  static Maze fromFile(std::string_view bytes);
  static Maze fromFileWith(std::string_view bytes, const ReadingOptions& options);

  /// What was guessed in reading its file, and any other reading, as sentences for a user.
  const std::vector<std::string>& notices() const;

  std::size_t cellCount() const;
  /// False for rock, and for what is outside an outline.
  bool isOpen(Cell cell) const;
  /// The cells that a passage leads to from it.
  std::vector<Cell> passages(Cell cell) const;
  /// What it costs to enter, from 1 to 9.
  int cost(Cell cell) const;
  /// Of going through a passage, which on a graph is the edge's own cost.
  double costOfMove(Cell from, Cell to) const;
  Place placeOf(Cell cell) const;
  /// Its floor, its face of a cube or its half of a sphere, from 0.
  std::uint32_t layerOf(Cell cell) const;
  /// A node's name, or a place as a link spells it.
  std::string nameOf(Cell cell) const;
  Point centreOf(Cell cell) const;
  Cell start() const;
  Cell goal() const;
  /// Identifies the walls, as on the page and in the command.
  std::string hash() const;

  /// With a solver spelt as in a link, such as "bfs" or "astar:weight=3".
  Solution solve(std::string_view solver = "astar") const;
  /// The file that `clew generate --format` writes. A Tiled map names its tileset tiles.png, which
  /// is the format "tileset".
  std::string write(std::string_view format, bool withSolution = false) const;
  /// What that file would lack, as sentences for a user.
  std::vector<std::string> lossesIn(std::string_view format) const;

 private:
  struct Data;
  explicit Maze(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

struct Crossword {
  struct LeftOut {
    std::string answer;
    /// Follows the answer in a sentence.
    std::string reason;
  };

  /// From the contents of a word list and the fields of a crossword's link, such as
  /// "seed=oak&width=15". The format is "ipuz", "puz" or "svg". Throws an Error for bad input.
  static Crossword build(std::string_view list, std::string_view fields = "",
                         std::string_view format = "ipuz");

  std::string file;
  std::vector<LeftOut> leftOut;
  /// What was guessed in reading the list, and which rows are in doubt.
  std::vector<std::string> notices = {};
};

}  // namespace clew::core
