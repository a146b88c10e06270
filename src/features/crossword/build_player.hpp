#pragma once

#include <memory>

#include "base/commands.hpp"
#include "features/crossword/builder_timeline.hpp"
#include "step/playback.hpp"

namespace clew::crossword {

/// The Crossword tab: a plan, played, and the page's commands to it.
class BuildPlayer final : public Playback {
 public:
  BuildPlayer();

  void addTo(Commands& commands) {
    commands.addGroup("builder", [this](CommandGroup& group) { addCommands(group); });
  }
  const Lockstep& runs() const override { return *timeline_; }

 private:
  Lockstep& runsToMove() override { return *timeline_; }
  double usualSpeed() const override;

  void addCommands(CommandGroup& group);
  void change(Plan plan);
  Json load(const Json& request);
  Json status();
  Puzzle finishedPuzzle();

  std::unique_ptr<BuilderTimeline> timeline_;
  std::unique_ptr<Board> scratch_;
};

}  // namespace clew::crossword
