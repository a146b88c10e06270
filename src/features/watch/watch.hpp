#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "runtime/player.hpp"
#include "view/panel.hpp"
#include "view/viewer.hpp"

namespace clew {

/// The Watch tab: a scene, played.
class Watch final : public Viewer {
 public:
  Watch();

  void addCommands(CommandGroup& group) override;
  /// Opens a panel, such as the inspector, or with null closes it.
  void setPanel(Panel::Maker make);
  Panel* panel() { return panel_.get(); }

  const Timeline& timeline() const { return player_->timeline(); }
  /// The scene, with any change that is waiting for the next frame.
  const Scene& scene() const { return proposed_ ? *proposed_ : timeline().scene(); }
  /// For a stroke or a drag. The panes solve it in the next frame, as far as a target or to where
  /// they are, and the page is told.
  void propose(Scene scene, std::optional<Moment> target = {});
  Player& player() { return *player_; }
  /// Carves the mazes now, however long that takes, and goes to the end if they were not carved.
  void finishCarving();
  /// From now on, the event {"redrawn"} follows each frame that is drawn.
  void tellOfRedraws() { tellsOfRedraws_ = true; }
  /// Tells the page why something that the viewer did has had no effect.
  void refuse(std::string message) { refusal_ = std::move(message); }

  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override;
  bool wantsFrames() const override;

  /// Seeking, painting, measuring and bookmarking, in that order.
  bool hasBackgroundWork() const override;
  void workSome(const Deadline& deadline) override;

  /// Goes back to the last scene that was shown whole, in a fresh player.
  Json recover() override;

  /// True until the requested scene and step are in the pictures.
  bool isBusy() const;
  Json status() const override;
  /// {"dragged"} if a drag or a stroke has changed the scene or ended, {"refusal"} if one could
  /// not,
  /// {"labels"} for the page to write on the panes, and {"inspection"} if the inspector has news.
  std::vector<Json> takeEvents(bool redrawn) override;

 private:
  Json sceneReport() const;
  Json labelsJson() const;
  std::optional<Place> placeAt(Point canvas) const;
  /// The scene's lens, unless the run should show for now.
  LensKind wantedLens() const;
  void moveLens(double seconds, const Deadline& deadline);
  Json load(const Json& request);
  void change(Scene scene, Moment target, bool atOnce);
  Moment place() const;
  bool takeNewTraces();
  void takeProposal();
  void moveEnd(const std::optional<Gestures::Drag>& drag);
  bool isMoving() const;
  bool canDevelop() const;
  Json stateWithHashes() const;

  std::unique_ptr<Player> player_;
  Scene lastShown_;

  Panel::Maker makePanel_ = nullptr;
  std::unique_ptr<Panel> panel_;
  /// True if a picture has been finished since the last frame.
  bool developed_ = false;
  std::optional<Scene> proposed_;
  std::optional<Moment> proposedTarget_;
  /// How many of the scene's changes had been made when the lens measured the mazes.
  U32 changesInLens_ = 0;
  std::string refusal_;
  /// Where the last change was to go, which a pane that waits for its trace may fall short of.
  Moment target_{Carving, 0};
  /// Playback stands still while the page runs users' code.
  bool isHeld_ = false;
  /// Whether lenses appear without moving.
  bool isStill_ = false;
  bool hadLabels_ = false;
  bool tellsOfRedraws_ = false;
  bool dragChangedScene_ = false;
  bool dragUnreported_ = false;
};

}  // namespace clew
