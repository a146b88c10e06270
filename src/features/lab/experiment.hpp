#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// Every generator under every condition for the seeds 1, 2, 3 and so on, each maze solved by every
/// solver between opposite corners. docs/lab.md lists its fields.
struct Experiment {
  /// A size, a share of loops and a terrain, each by its place in its list.
  struct Condition {
    std::size_t size = 0;
    std::size_t loops = 0;
    std::size_t terrain = 0;
  };

  Shape shape = Shape::Square;
  std::uint32_t floors = 1;
  std::uint32_t weave = 0;
  /// With one, that is the only size.
  SharedGraph graph;
  std::vector<Size> sizes;
  std::vector<int> loops;
  std::vector<bool> terrains;
  std::vector<Pick> generators;
  std::vector<Pick> solvers;
  /// Empty unless one of those uses it.
  CodeList code;
  std::size_t seeds = 0;

  /// Conditions are numbered with the size changing fastest.
  std::size_t conditionCount() const { return sizes.size() * loops.size() * terrains.size(); }
  Condition conditionAt(std::size_t index) const {
    return {index % sizes.size(), index / sizes.size() % loops.size(),
            index / sizes.size() / loops.size()};
  }
  std::uint64_t cellsAt(Size size) const { return Grid{shape, size, floors}.cellCount(); }
  Blueprint blueprintOf(Condition condition) const;

  /// A group is one generator under one condition. Mazes take the groups in turn, so that an
  /// experiment that is stopped early has as many of each.
  std::size_t groupCount() const { return conditionCount() * generators.size(); }
  std::size_t mazeCount() const { return groupCount() * seeds; }
  std::size_t groupOf(Condition condition, std::size_t generator) const {
    const std::size_t index =
        (condition.terrain * loops.size() + condition.loops) * sizes.size() + condition.size;
    return index * generators.size() + generator;
  }
  /// A maze as a scene of one pane, with the first solver.
  Scene sceneOf(std::size_t maze) const;

  bool operator==(const Experiment&) const = default;
};

/// The part of an experiment's results that is plotted.
struct Selection {
  Experiment::Condition condition;
  /// With none, the solvers' plots pool all generators.
  std::optional<std::size_t> generator = {};
};

/// These throw an InputError if it is bad or too large.
Experiment experimentFromJson(const Json& json);
Selection selectionFromJson(const Json& json, const Experiment& experiment);
/// Every field, as text. Of the selection, it has only what is not the default.
Json experimentToJson(const Experiment& experiment, const Selection& selection);

}  // namespace clew
