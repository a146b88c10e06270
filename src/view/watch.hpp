#pragma once

#include <memory>
#include <optional>
#include <string>

#include "clew/scene/json.hpp"
#include "clew/scene/player.hpp"
#include "clew/view/gestures.hpp"
#include "clew/view/inspector.hpp"
#include "clew/view/stage.hpp"

namespace clew {

/// The Watch view without its window: a player, a stage, and the page's commands to them.
class Watch {
 public:
  Watch();

  /// Carries out a command and returns its answer. Throws an InputError, and changes nothing, if
  /// it is bad.
  Json command(const Json& request);

  /// One frame's work. Returns true if the canvas must be drawn again.
  bool frame(double seconds, Point keyDirection, const Deadline& deadline);
  /// Takes the pictures that are due without playing on.
  bool refresh();
  bool wantsFrames() const { return player_->isPlaying() || isBusy(); }

  /// Work that need not wait for a frame: seeking, painting, measuring and bookmarking, in that
  /// order.
  bool hasBackgroundWork() const;
  void workSome(const Deadline& deadline);

  /// Goes back to the last scene that was shown whole, in a fresh player.
  void recover();

  /// True until the requested scene and step are in the pictures.
  bool isBusy() const;
  Json status() const;
  /// {"scene", "link"}, as the answer to `load`.
  Json sceneReport() const;
  /// A report if a drag has changed the scene or ended since the last call.
  std::optional<Json> takeDragReport();
  /// A report from the inspector, if it is open and has anything new. Call it after a frame.
  std::optional<Json> takeInspection(bool redrawn) {
    return inspector_ ? inspector_->takeReport(redrawn) : std::nullopt;
  }

  const Stage& stage() const { return stage_; }
  Gestures& gestures() { return gestures_; }

 private:
  const Timeline& timeline() const { return player_->timeline(); }
  Json load(const Json& request);
  void change(Scene scene, Moment target);
  void followDrag();
  void inspect(bool open);
  bool isMoving() const;
  bool canDevelop() const;
  Json stateWithHashes() const;

  std::unique_ptr<Player> player_;
  Scene lastShown_;
  Stage stage_;
  Gestures gestures_{stage_};
  std::optional<Inspector> inspector_;
  /// True if a picture has been finished since the last frame.
  bool developed_ = false;
  bool dragChangedScene_ = false;
  bool dragUnreported_ = false;
};

}  // namespace clew
