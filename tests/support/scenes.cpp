#include "support/scenes.hpp"

#include <algorithm>

#include "algorithms/generate/registry.hpp"
#include "algorithms/solve/registry.hpp"
#include "scene/link.hpp"
#include "scene/scene_json.hpp"
#include "support/graphs.hpp"

namespace clew::test {
namespace {

std::vector<Case> casesOf(std::span<const Algorithm> registry, bool isGenerator) {
  std::vector<Case> cases;
  for (const Algorithm& algorithm : registry) {
    for (const ShapeInfo& info : kShapes) {
      if (algorithm.worksOn(info.shape)) cases.push_back({&algorithm, info.shape, isGenerator});
    }
  }
  return cases;
}

std::unique_ptr<Pane> runTo(const std::string& link, Phase phase) {
  auto pane = std::make_unique<Pane>(PanePlan::of(sceneOf(link), 0));
  pane->runTo({phase, kEnd});
  return pane;
}

}  // namespace

Scene sceneOf(const std::string& link) { return sceneFromJson(linkToJson(link)); }
std::unique_ptr<Pane> carved(const std::string& link) { return runTo(link, Carving); }
std::unique_ptr<Pane> solved(const std::string& link) { return runTo(link, Solving); }

void goTo(Timeline& timeline, Step step, Step stepsToLog) {
  timeline.seek({Carving, step}, Deadline::never(), stepsToLog);
}

std::vector<U32> snapshot(const Pane& pane) {
  std::vector<U32> words{pane.maze().openings(), static_cast<U32>(pane.track().step())};
  const auto append = [&](std::span<const U32> more) {
    words.push_back(static_cast<U32>(more.size()));
    words.insert(words.end(), more.begin(), more.end());
  };
  append(pane.maze().words());
  append(pane.tally().words);
  append(pane.path());
  if (const Run* run = pane.startedRun()) {
    for (const auto& container : run->containers()) {
      words.push_back(static_cast<U32>(container->count()));
      append(container->contents());
    }
  }
  return words;
}

std::vector<U32> snapshot(const Timeline& timeline) {
  std::vector<U32> words;
  for (std::size_t i = 0; i < timeline.paneCount(); ++i) {
    std::ranges::copy(snapshot(timeline.pane(i)), std::back_inserter(words));
  }
  return words;
}

std::string Case::link(int seed) const {
  std::string ground = "&size=9x7";
  if (infoOf(shape).hasOneSize) ground = "&size=5";
  if (shape == Shape::Tile) ground = "&size=17x14";
  if (infoOf(shape).field == "floors") ground = "&size=5x4";
  if (shape == Shape::Cube || shape == Shape::Sphere) ground = "&size=4";
  if (isOnGraph())
    ground = "&drawing=" + tangle(isGenerator ? 0 : seed % 4, shape == Shape::Digraph)->text;
  // Only a directed graph is solved as it is given.
  if (shape == Shape::Graph && !isGenerator) ground += "&gen=backtracker";
  return "shape=" + std::string(infoOf(shape).id) + ground + "&seed=" + std::to_string(seed) +
         (isGenerator ? "&gen=" : "&solve=") + std::string(algorithm->id);
}

std::string Case::name() const {
  std::string name = std::string(algorithm->id) + "_on_" + std::string(infoOf(shape).id);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::ostream& operator<<(std::ostream& out, const Case& testCase) { return out << testCase.name(); }

std::vector<Case> generatorCases() { return casesOf(generators(), true); }
std::vector<Case> solverCases() { return casesOf(solvers(), false); }

std::vector<Case> allCases() {
  std::vector<Case> cases = generatorCases();
  std::ranges::copy(solverCases(), std::back_inserter(cases));
  return cases;
}

std::vector<std::string> optionVariants(const Case& testCase) {
  std::vector<std::string> variants;
  for (const Option& option : testCase.algorithm->options) {
    const std::string stem =
        std::string(testCase.algorithm->id) + ":" + std::string(option.id) + "=";
    for (const Option::Choice& choice : option.choices) {
      if (infoOf(testCase.shape).meets(choice.needs))
        variants.push_back(stem + std::string(choice.id));
    }
    if (!option.choices.empty()) continue;
    for (const int value : {option.least, option.most}) {
      variants.push_back(stem + textOf(numberOf(value, option.parts)));
    }
  }
  return variants;
}

}  // namespace clew::test
