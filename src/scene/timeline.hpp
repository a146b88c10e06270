#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "clew/scene/bookmarks.hpp"
#include "clew/scene/pane.hpp"
#include "clew/scene/scene.hpp"

namespace clew {

/// A scene's panes in lockstep. All carve, and when the last has finished, all solve.
class Timeline {
 public:
  static constexpr std::size_t kJournalBytes = std::size_t{32} << 20;

  /// The work from one bookmark to the next. A seek replays at most one and a half times this.
  static constexpr double kBookmarkMilliseconds = 28;

  explicit Timeline(Scene scene, std::size_t journalBytes = kJournalBytes,
                    double bookmarkMilliseconds = kBookmarkMilliseconds);

  /// Changes the scene, keeping the mazes that are already carved where it can. Seek afterwards.
  void change(Scene scene);

  const Scene& scene() const { return scene_; }
  std::size_t paneCount() const { return panes_.size(); }
  const Pane& pane(std::size_t index) const { return *panes_[index]; }
  Pane& pane(std::size_t index) { return *panes_[index]; }

  /// Works towards a moment of the whole scene, and returns true once there. A step of `Carving`
  /// counts on into the solving.
  bool seek(Moment target, const Deadline& deadline, Step stepsToLog);

  /// The step that the leading pane has reached. After a seek, all panes are there.
  Step step() const;
  std::optional<Step> carvingLength() const { return longest(Carving); }
  std::optional<Step> length() const;
  bool atEnd() const { return length() == step(); }
  /// How much of a seek is done, from 0 to 1, if its length is known.
  std::optional<double> progressTowards(Moment target) const;

  /// True while a dry run could still find the timeline's length.
  bool canMeasure() const;
  void measureSome(const Deadline& deadline);
  /// True while bookmarks, which shorten far seeks, are still to be set.
  bool canBookmark() const;
  void bookmarkSome(const Deadline& deadline);

 private:
  std::optional<Step> longest(Phase phase) const;
  Moment within(Moment target) const;
  PanePlan planOf(std::size_t pane) const;
  bool seekPane(std::size_t index, Moment moment, const Deadline& deadline, Step stepsToLog);

  std::size_t journalBytes_;
  double bookmarkMilliseconds_;
  Scene scene_;
  std::vector<std::unique_ptr<Pane>> panes_;
  std::vector<Bookmarks> bookmarks_;
  std::size_t turn_ = 0;
  /// The dry run, of one pane at a time.
  std::unique_ptr<Pane> scout_;
};

}  // namespace clew
