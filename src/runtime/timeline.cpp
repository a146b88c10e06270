#include "runtime/timeline.hpp"
#include "step/scouting.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace clew {
namespace {

/// Past this, a second copy of a pane takes too much memory, so the timeline grows as it plays.
constexpr std::uint32_t kLargestDryRun = 2048 * 2048;

// Bookmarks cost memory and idle time, so only runs of a moderate length get them.
constexpr Step kLongestBookmarked = 4'000'000;
constexpr std::size_t kMostBookmarks = 20;
constexpr std::size_t kBookmarkedCells = 12'000'000;

}  // namespace

Timeline::Timeline(Scene scene, std::size_t journalBytes, double bookmarkMilliseconds)
    : journalBytes_(journalBytes), bookmarkMilliseconds_(bookmarkMilliseconds) {
  change(std::move(scene));
}

PanePlan Timeline::planOf(std::size_t pane) const {
  PanePlan plan = PanePlan::of(scene_, pane);
  plan.judged = scene_.panes.size() > 1;
  return plan;
}

void Timeline::change(Scene scene) {
  const bool sameGrid = !panes_.empty() && scene.blueprint.grid() == scene_.blueprint.grid();
  std::optional<Space> space = sameGrid ? std::optional(panes_.front()->space()) : std::nullopt;
  const bool sameRuns = scene.blueprint == scene_.blueprint && scene.ends == scene_.ends &&
                        scene.panes == scene_.panes && scene.edits == scene_.edits &&
                        scene.changes == scene_.changes && scene.conventions == scene_.conventions;
  if (!sameRuns) bookmarks_.clear();
  scene_ = std::move(scene);

  // Panes that are unchanged get first choice, so that closing one does not disturb the others.
  std::vector<std::unique_ptr<Pane>> spare = std::exchange(panes_, {});
  panes_.resize(scene_.panes.size());
  for (const bool exactly : {true, false}) {
    for (std::size_t i = 0; i < panes_.size(); ++i) {
      const PanePlan plan = planOf(i);
      for (auto& old : spare) {
        if (panes_[i] || !old || (exactly && old->plan() != plan)) continue;
        if (old->adopt(plan)) panes_[i] = std::move(old);
      }
    }
  }
  spare.clear();
  if (!sameGrid) scout_.reset();

  if (!space) space = Space::unprepared(scene_.blueprint.grid());
  for (std::size_t i = 0; i < panes_.size(); ++i) {
    if (panes_[i]) continue;
    panes_[i] = std::make_unique<Pane>(planOf(i), journalBytes_ / panes_.size(), &*space);
  }

  const std::size_t cells = panes_.size() * panes_.front()->solvedSpace().cellCount();
  while (bookmarks_.size() < panes_.size()) {
    bookmarks_.emplace_back(std::min(kMostBookmarks, kBookmarkedCells / cells),
                            bookmarkMilliseconds_ / static_cast<double>(panes_.size()));
  }
}

bool Timeline::seekTrack(std::size_t index, Moment moment, const Deadline& deadline,
                         Step stepsToLog) {
  // A logged step costs several times a plain one, and where steps are slow that would be most of a
  // seek.
  constexpr Step kLoggedShareOfGap = 8;
  constexpr Step kLeastLogged = 64;
  Bookmarks& bookmarks = bookmarks_[index];
  bookmarks.shortenSeek(panes_[index], moment);
  Track& track = panes_[index]->track();
  const Step affordable = bookmarks.gapAround(track.resolve(moment)) / kLoggedShareOfGap;
  return track.seek(moment, deadline, std::min(stepsToLog, std::max(affordable, kLeastLogged)));
}

bool Timeline::canMeasure() const {
  return !length() && panes_.front()->solvedSpace().cellCount() <= kLargestDryRun;
}

void Timeline::measureSome(const Deadline& deadline) {
  for (const auto& pane : panes_) {
    if (pane->track().length(Solving)) continue;
    if (!scout_ || !scout_->adopt(pane->plan().unjudged())) {
      scout_.reset();
      scout_ = pane->twin(0);
    }
    if (!scoutAhead(scout_->track(), pane->track(), deadline)) return;
  }
  scout_.reset();
}

bool Timeline::canBookmark() const {
  return length().value_or(kEnd) <= kLongestBookmarked &&
         std::ranges::any_of(bookmarks_, &Bookmarks::hasWork);
}

void Timeline::bookmarkSome(const Deadline& deadline) {
  const auto due = std::ranges::find_if(bookmarks_, &Bookmarks::hasWork);
  try {
    due->workSome(*panes_[static_cast<std::size_t>(due - bookmarks_.begin())], deadline);
  } catch (const std::bad_alloc&) {  // The scene itself fits, so it goes on without them.
    for (Bookmarks& bookmarks : bookmarks_) bookmarks = {0, 0};
  }
}

}  // namespace clew
