#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/commands.hpp"
#include "features/inspect/cell_story.hpp"
#include "features/inspect/parting.hpp"
#include "features/inspect/run_table.hpp"
#include "maze/survey.hpp"
#include "runtime/player.hpp"
#include "view/panel.hpp"

namespace clew {

/// The inspector's side of the page's commands: which pane and cell it is about, walking a step's
/// lines, and its report.
class Inspector final : public Panel {
 public:
  Inspector(Player& player, Screen& screen) : player_(&player), screen_(&screen) {
    screen.number(focus_);
  }
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector() override { screen_->number(std::nullopt); }

  static std::unique_ptr<Panel> open(Player& player, Screen& screen) {
    return std::make_unique<Inspector>(player, screen);
  }

  /// `inspector` gives the one that is open, or refuses.
  static void addCommands(CommandGroup& group, const std::function<Inspector&()>& inspector);

  void forgetRun() override;
  void settle() override;
  bool hasWork() const override { return (story_ && !story_->isWhole()) || needsSurvey(); }
  void workSome(const Deadline& deadline) override;
  std::optional<Json> takeReport(bool redrawn) override;

 private:
  /// A line to show once the pane has left a step.
  struct AwaitedLine {
    bool last;
    Step leaving;
  };

  const Pane& pane() const { return player_->timeline().pane(focus_); }
  void focus(std::size_t pane);
  void stepLine(int way);
  void point(const Json& request);
  void followCell();
  Json continueTable();
  Json continueParting();

  void findLine();
  bool needsSurvey() const;
  /// The cell being asked about, in some grid of the pane.
  Cell chosenIn(const Space& space) const;
  Json cellReport() const;

  Player* player_;
  Screen* screen_;
  std::size_t focus_ = 0;
  /// As shares of the maze's extent, which hold when a square maze turns into tiles.
  std::optional<Point> pointed_;
  std::optional<Point> pinned_;
  std::optional<CellStory> story_;
  Cell storyCell_ = kNoCell;
  std::optional<RunTable> table_;
  std::optional<Parting> parting_;
  std::size_t moreRows_ = 0;
  bool showsStatistics_ = false;
  std::optional<Survey> survey_;
  /// How many of the scene's changes had been made to the maze that it is of.
  U32 changes_ = 0;
  std::optional<AwaitedLine> awaited_;
  /// The step for which the journal was last filled again, so that one too big is tried only once.
  Step replayed_ = -1;
  bool changed_ = true;
};

}  // namespace clew
