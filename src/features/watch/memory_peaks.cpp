#include "features/watch/memory_peaks.hpp"

#include <algorithm>

namespace clew {
namespace {

std::int64_t entriesOf(const Pane& pane) {
  const Run& run = *pane.run();
  if (const auto memory = pane.plan().generator.algorithm->memory) return memory(run);
  std::int64_t entries = 0;
  for (const auto& container : run.containers()) entries += container->entries();
  return entries;
}

}  // namespace

std::optional<std::int64_t> MemoryPeaks::peakOf(const Pane& pane, const Deadline& deadline) {
  if (!twin_ || !twin_->plan().carvesLike(pane.plan())) {
    twin_ = pane.twin(0);
    rises_ = {{0, 0}};
    traced_ = 0;
  }
  constexpr Step kStepsBetweenLooks = 64;
  const Step step = pane.track().stepsInto(Carving);
  while (traced_ < step) {
    twin_->runTo({Carving, ++traced_});
    const std::int64_t entries = twin_->isCarved() ? 0 : entriesOf(*twin_);
    if (entries > rises_.back().second) rises_.emplace_back(traced_, entries);
    if (traced_ % kStepsBetweenLooks == 0 && traced_ < step && deadline.passed())
      return std::nullopt;
  }
  return std::prev(
             std::ranges::upper_bound(rises_, step, {}, &std::pair<Step, std::int64_t>::first))
      ->second;
}

}  // namespace clew
