// Stands in for the page's sandbox: runs C++ on a job, where that would run a user's code.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "algorithms/trace/job.hpp"
#include "algorithms/trace/trace.hpp"
#include "scene/scene.hpp"

namespace clew::test {

/// What a job tells of its maze.
struct Told {
  struct Way {
    Cell to;
    double cost;
  };

  explicit Told(const Job& job);

  Json fields;
  /// It is below 0 for a cell that is no part of the maze.
  std::vector<double> estimates;
  std::vector<std::vector<Way>> ways;
};

using Sandbox = std::function<Trace(const Told&)>;

/// The link's first pane has all its traces.
Scene sceneWithCode(const std::string& link, const Sandbox& sandbox);

Trace breadthFirst(const Told& told);
Trace carveDepthFirst(const Told& told);

}  // namespace clew::test
