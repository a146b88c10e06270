#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "maze/cell_state.hpp"
#include "space/shape.hpp"
#include "step/steps.hpp"

namespace clew {

class Run;

/// A setting of one algorithm in one pane. Its value is an index into `choices`, or without any, a
/// whole number of parts, so that no decision rests on floating point.
struct Option {
  struct Choice {
    std::string id;
    std::string name;
    ShapeSet shapes = kAllShapes;
  };

  std::string_view id;
  std::string_view name;
  std::vector<Choice> choices = {};
  int least = 0;
  int most = 0;
  int fallback = 0;
  /// How many parts make the 1 that people type.
  int parts = 1;
};

/// What an algorithm promises with its default options. The tests hold it to that.
enum class Guarantee : std::uint8_t {
  /// Generators: every open cell can be reached.
  Connected,
  /// Generators: exactly one route joins any two open cells.
  Perfect,
  /// Generators: every perfect maze is equally likely.
  Uniform,
  /// Solvers: it finds some path whenever there is one, unless it may give up.
  FindsPath,
  /// Solvers: its path has the fewest moves.
  FewestMoves,
  /// Solvers: its path is the shortest, but takes no account of terrain.
  Shortest,
  /// Solvers: its path costs least.
  Cheapest,
  /// A drawing can be anything.
  None,
};

/// What one kind of mark means in this algorithm, for the page's key.
struct KeyEntry {
  /// The name of a swatch in web/css/key.css.
  std::string_view swatch;
  std::string_view meaning;
};

/// A line of pseudocode, and the inspector's sentence for when the coroutine marks it. The line
/// that a solver finishes on needs none. In braces a sentence may name:
///   cell, before   the subject of this mark, and of the one before it in the step
///   from, status   where the cell was reached from, and whether it is new
///   g, h, f        the cell's Figures
///   n              the size of the first Exhibit
///   start, goal    or the name of any container, for its count
struct CodeLine {
  /// A whole step is told by its last line that is not a detail.
  enum Role : std::uint8_t { Main, Detail };

  std::string_view text;
  std::string_view sentence = {};
  Role role = Main;
};

/// A registry entry. Menus, `clew list` and the tests all read it.
struct Algorithm {
  std::string_view id;
  std::string_view name;
  std::string_view family;
  std::string_view summary;
  Guarantee guarantee;
  ShapeSet shapes;
  Size smallest = {1, 1};
  bool mayGiveUp = false;
  /// For a generator with a start of its own: the goal defaults to the cell farthest from it.
  bool hasHome = false;
  /// For a generator that relies on the grid being whole, and so cannot carve inside an outline.
  bool needsWholeGrid = false;
  std::vector<Option> options = {};
  std::vector<KeyEntry> key = {};
  /// The coroutine names these lines by their index.
  std::vector<CodeLine> pseudocode;
  Steps (*run)(Run&);
};

/// An algorithm with a value for each of its options.
struct Pick {
  const Algorithm* algorithm;
  std::vector<int> values;

  static Pick withDefaults(const Algorithm& algorithm);
  int option(std::string_view id) const;
  bool operator==(const Pick&) const = default;
};

}  // namespace clew
