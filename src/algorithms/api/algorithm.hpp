#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "algorithms/api/code.hpp"
#include "algorithms/api/option.hpp"
#include "algorithms/api/pseudocode.hpp"
#include "space/shape.hpp"
#include "step/steps.hpp"

namespace clew {

class Run;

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

/// A registry entry. Menus, `clew list` and the tests all read it.
struct Algorithm {
  std::string_view id;
  std::string_view name;
  std::string_view family;
  std::string_view summary;
  /// Its time and memory, in words. n is the number of cells.
  std::string_view cost;
  /// The id of the algorithm that it is most instructive to race against.
  std::string_view rival;
  Guarantee guarantee;
  /// It is offered on the spaces that have all of these.
  Capabilities needs = {};
  Size smallest = {1, 1};
  bool mayGiveUp = false;
  /// For a solver: whether its cells have an h.
  bool estimates = false;
  /// For a solver: whether it goes on with what it knows when the maze changes. Its coroutine is
  /// then begun again, on the same Run.
  bool replans = false;
  /// For a solver: whether its path goes straight from corner to corner, at any angle.
  bool isAnyAngle = false;
  /// For a generator with a start of its own: the goal defaults to the cell farthest from it.
  bool hasHome = false;
  /// For a generator that relies on the grid being whole, and so cannot carve inside an outline.
  bool needsWholeGrid = false;
  /// For a generator: the entries that it has to remember just now, if those are not simply all
  /// that its containers hold.
  std::int64_t (*memory)(const Run&) = nullptr;
  /// The first version of links that has it.
  int since = 1;
  std::vector<Option> options = {};
  std::vector<KeyEntry> key = {};
  std::span<const CodeLine> pseudocode;
  Steps (*run)(Run&);

  bool worksOn(Shape shape) const { return infoOf(shape).meets(needs); }
};

/// An algorithm with a value for each of its options.
struct Pick {
  const Algorithm* algorithm;
  std::vector<int> values;
  /// Which of the scene's code it runs, from 1. For a built-in solver, that is its heuristic.
  int codeNumber = 0;
  SharedCode code = nullptr;
  /// The code's, when the scene was made. A pane that has an older one must be run again.
  int revision = 0;

  static Pick withDefaults(const Algorithm& algorithm);
  int valueOf(const Option& option) const;
  /// The first version of links that can spell it.
  int version() const;
  bool operator==(const Pick&) const = default;
};

}  // namespace clew
