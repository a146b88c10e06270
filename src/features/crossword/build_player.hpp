#pragma once

#include <memory>
#include <string>

#include "features/crossword/builder_timeline.hpp"
#include "step/playback.hpp"

namespace clew::crossword {

/// The Crossword tab: a plan, played, and the page's commands to it.
class BuildPlayer final : public Playback {
 public:
  BuildPlayer();

  /// `data` is a file to read. Throws an InputError, and changes nothing, if the request is bad.
  Json command(const Json& request, const std::string& data);
  /// The file that "write" made.
  const std::string& output() const { return output_; }
  const Lockstep& runs() const override { return *timeline_; }

 private:
  Lockstep& runsToMove() override { return *timeline_; }
  double usualSpeed() const override;

  void change(Plan plan);
  Json load(const Json& request);
  Json status();
  Puzzle finishedPuzzle();

  std::unique_ptr<BuilderTimeline> timeline_;
  std::unique_ptr<Board> scratch_;
  std::string output_;
};

}  // namespace clew::crossword
