#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "features/watch/previews.hpp"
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

  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override;
  bool wantsFrames() const override { return player_->isPlaying() || isBusy(); }

  /// Seeking, painting, measuring and bookmarking, in that order.
  bool hasBackgroundWork() const override;
  void workSome(const Deadline& deadline) override;

  /// Goes back to the last scene that was shown whole, in a fresh player.
  Json recover() override;

  /// True until the requested scene and step are in the pictures.
  bool isBusy() const;
  Json status() const override;
  /// {"dragged"} if a drag has changed the scene or ended, and {"inspection"} if the inspector has
  /// news.
  std::vector<Json> takeEvents(bool redrawn) override;

 private:
  Json sceneReport() const;
  /// What shows of each on the canvas, as left, top, right and bottom.
  std::vector<std::array<double, 4>> boxesOfMazes() const;
  const Timeline& timeline() const { return player_->timeline(); }
  Json load(const Json& request);
  void change(Scene scene, Moment target);
  void moveEnd(const std::optional<Gestures::Drag>& drag);
  bool isMoving() const;
  bool canDevelop() const;
  Json stateWithHashes() const;

  std::unique_ptr<Player> player_;
  Scene lastShown_;
  Previews previews_;

  Panel::Maker makePanel_ = nullptr;
  std::unique_ptr<Panel> panel_;
  /// True if a picture has been finished since the last frame.
  bool developed_ = false;
  bool dragChangedScene_ = false;
  bool dragUnreported_ = false;
};

}  // namespace clew
