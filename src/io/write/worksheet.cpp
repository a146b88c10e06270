#include "io/write/worksheet.hpp"

#include <algorithm>
#include <vector>

#include "base/input_error.hpp"
#include "maze/survey.hpp"
#include "runtime/pane.hpp"

namespace clew {
namespace {

constexpr int kSampled = 30;
constexpr int kMostRejected = 300;
constexpr U32 kCellsPerDecision = 5;

}  // namespace

std::string numberedSeed(const std::string& seed, int number) {
  return number > 1 ? seed + "-" + std::to_string(number) : seed;
}

std::optional<U32> effortOf(const Scene& scene) {
  Pane pane(PanePlan::of(scene, 0));
  pane.runTo({Carving, kEnd});
  Survey survey(pane.solvedSpace(), pane.tally()[Tally::Start], pane.tally()[Tally::Goal]);
  while (!survey.takeSome(pane.maze())) continue;
  if (survey.solution().empty()) return std::nullopt;
  return survey.statistics().solution + kCellsPerDecision * survey.statistics().decisions;
}

SeedRun::SeedRun(Scene scene, Difficulty difficulty)
    : scene_(std::move(scene)), difficulty_(difficulty) {
  if (difficulty == Difficulty::Any) return;
  std::vector<U32> efforts;
  for (int number = 1; number <= kSampled; ++number)
    efforts.push_back(effortOf(sceneAt(number)).value_or(0));
  std::ranges::sort(efforts);
  const std::size_t third = static_cast<std::size_t>(difficulty) - 1;
  if (third > 0) least_ = efforts[third * kSampled / 3];
  if (third < 2) most_ = efforts[(third + 1) * kSampled / 3 - 1];
}

Scene SeedRun::sceneAt(int number) const {
  Scene scene = scene_;
  scene.blueprint.seed = numberedSeed(scene.blueprint.seed, number);
  return scene;
}

Scene SeedRun::next() {
  for (int rejected = 0; rejected < kMostRejected; ++rejected) {
    Scene scene = sceneAt(++tried_);
    if (difficulty_ == Difficulty::Any) return scene;
    const std::optional<U32> effort = effortOf(scene);
    if (effort && *effort >= least_ && *effort <= most_) return scene;
  }
  throw InputError("difficulty", "No maze of that difficulty came up in " +
                                     std::to_string(kMostRejected) + " seeds.");
}

}  // namespace clew
