// Building scenes from links, and comparing their states.
#pragma once

#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "runtime/timeline.hpp"

namespace clew::test {

Scene sceneOf(const std::string& link);
std::unique_ptr<Pane> carved(const std::string& link);
std::unique_ptr<Pane> solved(const std::string& link);
void goTo(Timeline& timeline, Step step, Step stepsToLog = 1000);

/// Everything that can be seen of a pane: cells, counts, containers and path.
std::vector<U32> snapshot(const Pane& pane);
std::vector<U32> snapshot(const Timeline& timeline);

/// One algorithm on one of its shapes.
struct Case {
  const Algorithm* algorithm;
  Shape shape;
  bool isGenerator;

  /// A link to a small scene that uses it. Fields added after it override its own.
  std::string link(int seed) const;
  bool isOnGraph() const { return infoOf(shape).has(Capability::Graph); }
  /// The field for terrain, unless it has costs of its own.
  std::string rough() const { return isOnGraph() ? "" : "&terrain=1"; }
  std::string name() const;
};
std::ostream& operator<<(std::ostream& out, const Case& testCase);

std::vector<Case> generatorCases();
std::vector<Case> solverCases();
std::vector<Case> allCases();

/// "id:option=value" for each choice of each option that suits the shape, and for both ends of
/// each range.
std::vector<std::string> optionVariants(const Case& testCase);

inline constexpr auto kCaseName = [](const auto& info) { return info.param.name(); };

}  // namespace clew::test
