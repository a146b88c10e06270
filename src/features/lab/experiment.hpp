#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "scene/scene.hpp"

namespace clew {

/// Every generator at every size for the seeds 1, 2, 3 and so on, each maze solved by every solver
/// between opposite corners. docs/lab.md lists its fields.
struct Experiment {
  /// One for each size.
  std::vector<Blueprint> blueprints;
  std::vector<Pick> generators;
  std::vector<Pick> solvers;
  std::size_t seeds = 0;

  /// A group is one generator at one size. Mazes take the groups in turn, so that an experiment
  /// that is stopped early has as many of each.
  std::size_t groupCount() const { return blueprints.size() * generators.size(); }
  std::size_t mazeCount() const { return groupCount() * seeds; }
  std::size_t groupOf(std::size_t size, std::size_t generator) const {
    return size * generators.size() + generator;
  }
  /// A maze as a scene of one pane, with the first solver.
  Scene sceneOf(std::size_t maze) const;
};

/// Throws an InputError if it is bad or too large.
Experiment experimentFromJson(const Json& json);
/// Every field, as text.
Json experimentToJson(const Experiment& experiment);

}  // namespace clew
