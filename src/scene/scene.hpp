#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <string>
#include <string_view>
#include <vector>

#include "algorithms/api/algorithm.hpp"
#include "maze/edits.hpp"
#include "maze/tiles.hpp"
#include "scene/appearance.hpp"
#include "scene/code_json.hpp"
#include "scene/conventions.hpp"
#include "scene/presentation.hpp"
#include "scene/problems.hpp"
#include "scene/seed_words.hpp"
#include "scene/shared_drawing.hpp"
#include "space/grid.hpp"

namespace clew {

/// The newest that can be read. A scene is written with the oldest that can hold it.
inline constexpr int kSceneVersion = 2;
inline constexpr std::size_t kMaxPanes = 6;
/// A contact sheet has more, and so this is the most that a screen may have to show.
inline constexpr std::size_t kMaxSheetPanes = 32;
inline constexpr std::string_view kDefaultSolver = "astar";

enum class EndsRule : std::uint8_t { Corners, Farthest, Longest, ByHand };

inline constexpr std::array kEndsRules{
    NamedChoice{"corners", "Opposite corners"},
    NamedChoice{"farthest", "Random to farthest"},
    NamedChoice{"longest", "Longest path"},
    NamedChoice{"hand", "Placed by hand"},
};

/// How the start and the goal are chosen.
struct Ends {
  EndsRule rule = EndsRule::Corners;
  /// The places, when they are chosen by hand or are the corners.
  Place start{};
  Place goal{};
  /// Further goals, whatever the rule. The nearest counts.
  std::vector<Place> moreGoals = {};

  bool operator==(const Ends&) const = default;
};

/// What a maze is made from, but for its generator.
struct Blueprint {
  Shape shape = Shape::Square;
  Size size = infoOf(Shape::Square).defaultSize;
  std::uint32_t floors = 1;
  std::uint32_t weave = 0;
  std::string seed = std::string(kDefaultSeed);
  /// The percentage of dead ends to open.
  int loops = 0;
  /// Turns a square maze into tiles once it is carved.
  bool asTiles = false;
  bool terrain = false;
  bool diagonals = false;
  /// The maze itself for the generator `drawn`, and for the others an outline to carve in.
  SharedDrawing drawing;
  /// If there is one, the drawing is its own, at this size and seed.
  const Problem* problem = nullptr;
  /// For the shapes that are graphs. It is the maze itself for the generator `drawn`.
  SharedGraph graph;

  Grid grid() const;
  /// The grid that is solved, in which start and goal are given.
  Grid solvedGrid() const { return asTiles ? Grid{Shape::Tile, solvedSize()} : grid(); }
  Shape solvedShape() const { return asTiles ? Shape::Tile : shape; }
  Size solvedSize() const { return asTiles ? sizeAsTiles(size) : size; }

  bool operator==(const Blueprint&) const = default;
};

struct Pairing {
  Pick generator;
  Pick solver;

  bool operator==(const Pairing&) const = default;
};

/// With a step number, this determines everything on screen. Make one with sceneFromJson(), which
/// checks it.
struct Scene {
  Blueprint blueprint;
  /// In the space that is solved.
  Edits edits;
  /// In the order of their steps, which all differ.
  std::vector<TimedEdits> changes;
  Ends ends;
  std::vector<Pairing> panes;
  /// Empty unless some pane uses it.
  CodeList code;
  /// If there are any, they override the solvers' options.
  const Conventions* conventions = nullptr;
  /// Whether the panes are paced to finish carving at the same step.
  bool finishesTogether = false;
  /// Whether the panes are set out as a contact sheet.
  bool isSheet = false;
  Appearance appearance;
  Presentation presentation;

  /// Whether all panes carve the same maze.
  bool hasOneMaze() const;
  /// Whether that maze is a drawing, which has no carving worth watching.
  bool isDrawn() const;
  /// Whether any pane has a solver.
  bool hasSolver() const;
  /// Whether a wall that is drawn in mid-run goes up at that step, and not from the beginning.
  bool takesChanges() const;
  /// The maze as its last change leaves it, from the beginning.
  Scene withChangesMade() const;
  /// That scene's first pane alone, with one goal and a built-in solver, for whatever knows only a
  /// maze and its solver. Throws an InputError if code carves the maze.
  Scene bare() const;
  bool operator==(const Scene&) const = default;
};

/// For all that has no sandbox to run a user's code in. It throws an InputError.
void requireNoCode(const Pick& pick);

}  // namespace clew
