#pragma once

#include <optional>
#include <vector>

#include "features/crossword/tab/build_player.hpp"
#include "features/crossword/tab/plate_layout.hpp"
#include "view/viewer.hpp"

namespace clew::crossword {

/// The Crossword tab: a plan, with its builders side by side on the canvas.
class CrosswordTab final : public Viewer {
 public:
  CrosswordTab();

  void addCommands(CommandGroup& group) override;
  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override;
  bool wantsFrames() const override { return player_.isPlaying() || !player_.isSettled(); }
  bool hasBackgroundWork() const override;
  void workSome(const Deadline& deadline) override;
  Json recover() override { return Json::object(); }
  Json status() const override;
  /// {"lettering"} after each drawing, so that the page can write on the plates.
  std::vector<Json> takeEvents(bool redrawn) override;

 private:
  Json load(const Json& request);
  Puzzle finishedPuzzle();

  BuildPlayer player_;
  std::vector<PlateLayout> panes_;
  /// The step that the plates show, if they are of this plan and the view has come to rest.
  std::optional<Step> shownStep_;
  /// It makes the status differ after each load, so that the page is sure to get one.
  unsigned loads_ = 0;
};

}  // namespace clew::crossword
