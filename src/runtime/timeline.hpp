#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/bookmarks.hpp"
#include "runtime/pane.hpp"
#include "scene/scene.hpp"
#include "step/lockstep.hpp"

namespace clew {

/// A scene's panes in lockstep. All carve, and when the last has finished, all solve.
class Timeline final : public Lockstep {
 public:
  static constexpr std::size_t kJournalBytes = std::size_t{32} << 20;

  /// The work from one bookmark to the next. A seek replays at most one and a half times this.
  static constexpr double kBookmarkMilliseconds = 28;

  explicit Timeline(Scene scene, std::size_t journalBytes = kJournalBytes,
                    double bookmarkMilliseconds = kBookmarkMilliseconds);

  /// Changes the scene, keeping the mazes that are already carved where it can. Seek afterwards.
  void change(Scene scene);

  const Scene& scene() const { return scene_; }
  bool hasSecond() const override { return scene_.hasSolver(); }
  std::size_t paneCount() const { return panes_.size(); }
  const Pane& pane(std::size_t index) const { return *panes_[index]; }
  Pane& pane(std::size_t index) { return *panes_[index]; }

  /// True while a dry run could still find the timeline's length.
  bool canMeasure() const;
  void measureSome(const Deadline& deadline);
  /// True while bookmarks, which shorten far seeks, are still to be set.
  bool canBookmark() const;
  void bookmarkSome(const Deadline& deadline);

 private:
  PanePlan planOf(std::size_t pane) const;
  bool isPaced() const override { return scene_.finishesTogether && !scene_.hasOneMaze(); }

  std::size_t trackCount() const override { return panes_.size(); }
  const Track& trackAt(std::size_t index) const override { return panes_[index]->track(); }
  bool seekTrack(std::size_t index, Moment moment, const Deadline& deadline,
                 Step stepsToLog) override;

  std::size_t journalBytes_;
  double bookmarkMilliseconds_;
  Scene scene_;
  std::vector<std::unique_ptr<Pane>> panes_;
  std::vector<Bookmarks> bookmarks_;
  /// The dry run, of one pane at a time.
  std::unique_ptr<Pane> scout_;
};

}  // namespace clew
