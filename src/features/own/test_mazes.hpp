// The mazes that a solver is checked on, and simpler ones like them.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace clew {

struct TestMaze {
  Sketch sketch;
  bool hasDiagonals;

  /// With one pane, and the usual solver.
  Scene scene() const;
};

struct TestKind {
  std::string_view name;
  std::size_t count;
  /// Whether its moves differ in cost.
  bool isWeighted;
};

/// Where a cell costs the same to enter from any side, a search may stop on seeing the goal and
/// still be right. Only diagonal moves show that mistake.
inline constexpr std::array kTestKinds{
    TestKind{"No loops", 40, false},    TestKind{"Loops", 80, false},
    TestKind{"Rough ground", 60, true}, TestKind{"Diagonal moves", 80, true},
    TestKind{"No path", 30, false},     TestKind{"Start on goal", 10, false},
};

/// They grow with `index`, which is also their seed.
TestMaze testMaze(std::size_t kind, std::size_t index);

/// Each is one change away, and those that take away most come first.
std::vector<TestMaze> simplerThan(const TestMaze& maze);

}  // namespace clew
