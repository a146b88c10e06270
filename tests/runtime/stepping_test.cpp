// However a step is reached, it must look the same.

#include <gtest/gtest.h>

#include "support/scenes.hpp"

namespace clew::test {
namespace {

/// Only the start of a longer run is checked step by step.
constexpr Step kLongestChecked = 2500;

class EveryAlgorithm : public testing::TestWithParam<Case> {
 protected:
  static Scene scene() { return sceneOf(GetParam().link(3) + "&loops=30" + GetParam().rough()); }
};

TEST_P(EveryAlgorithm, GivesOneResultWithAnyBudget) {
  Timeline unlimited(scene(), 0);
  goTo(unlimited, kEnd);
  ASSERT_TRUE(unlimited.atEnd());

  Random random("budgets", Stream::Carving);
  for (const std::uint32_t largest : {1U, 40U}) {
    Timeline stepped(scene());
    while (!stepped.atEnd()) {
      const Moment next{Carving, stepped.step() + 1 + random.below(largest)};
      // A deadline that has passed also cuts each step into the smallest slices.
      while (!stepped.seek(next, Deadline::in(-1), 10)) continue;
    }
    EXPECT_EQ(stepped.step(), unlimited.step());
    EXPECT_EQ(snapshot(stepped), snapshot(unlimited));
  }
}

TEST_P(EveryAlgorithm, SeeksToAnyStepAsAFreshRunWould) {
  std::vector<std::vector<U32>> expected;
  for (Timeline fresh(scene(), 0); !fresh.atEnd() && std::ssize(expected) < kLongestChecked;) {
    goTo(fresh, std::ssize(expected));
    expected.push_back(snapshot(fresh));
  }
  const auto steps = static_cast<std::uint32_t>(expected.size());

  Random random("seeks", Stream::Carving);
  for (const std::size_t journalBytes : {std::size_t{0}, std::size_t{4096}, std::size_t{1} << 22}) {
    Timeline timeline(scene(), journalBytes);
    for (int jump = 0; jump < 40; ++jump) {
      // Some seeks are abandoned part of the way, as when a viewer changes their mind.
      for (auto slices = random.below(4); slices > 0; --slices) {
        timeline.seek({Carving, random.below(steps)}, Deadline::in(-1), 20);
      }
      const Step step = random.below(steps);
      goTo(timeline, step, random.coin() ? 20 : kEnd);
      ASSERT_EQ(timeline.step(), step);
      ASSERT_EQ(snapshot(timeline), expected[static_cast<std::size_t>(step)]) << "step " << step;
    }
  }

  Timeline timeline(scene());
  goTo(timeline, steps - 1, kEnd);
  for (Step step = steps - 1; step >= 0; --step) {
    goTo(timeline, step);
    ASSERT_EQ(snapshot(timeline), expected[static_cast<std::size_t>(step)]) << "back to " << step;
  }
}

TEST_P(EveryAlgorithm, MarksRealLinesOfItsPseudocode) {
  const Phase phase = GetParam().isGenerator ? Carving : Solving;
  Pane pane(PanePlan::of(sceneOf(GetParam().link(3)), 0), 1 << 20);
  pane.runTo({phase, 0});
  for (Step step = 1; !pane.track().hasFinished(phase) && step < kLongestChecked; ++step) {
    pane.track().seek({phase, step}, Deadline::never(), 1);
    const std::vector<LineMark> lines = pane.track().journal().linesOfLastStep();
    // A phase's closing step may be the pane's own tidying and nothing else.
    ASSERT_TRUE(!lines.empty() || pane.track().hasFinished(phase)) << "step " << step;
    for (const LineMark& mark : lines) {
      ASSERT_LT(mark.line, GetParam().algorithm->pseudocode.size());
      ASSERT_TRUE(mark.subject < pane.space().cellCount() || mark.subject == Journal::kNoSubject);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryAlgorithm, testing::ValuesIn(allCases()), kCaseName);

}  // namespace
}  // namespace clew::test
