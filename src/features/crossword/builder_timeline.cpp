#include "features/crossword/builder_timeline.hpp"

#include <utility>

#include "step/scouting.hpp"

namespace clew::crossword {

BuilderTimeline::BuilderTimeline(Plan plan) : plan_(std::move(plan)), words_(plan_) {
  constexpr std::size_t kJournalBytes = std::size_t{4} << 20;
  for (const Builder* builder : plan_.builders)
    runs_.push_back(std::make_unique<BuilderRun>(plan_, words_, *builder, kJournalBytes));
}

void BuilderTimeline::measureSome(const Deadline& deadline) {
  for (; !isMeasured(); ++measured_) {
    BuilderRun& run = *runs_[measured_];
    BuilderRun& scout = scout_ ? *scout_ : scout_.emplace(plan_, words_, run.builder());
    if (!scoutAhead(scout.track(), run.track(), deadline)) return;
    outcome_ = scout.layout();
    scout_.reset();
  }
}

}  // namespace clew::crossword
