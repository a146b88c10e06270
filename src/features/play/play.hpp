#pragma once

#include <memory>
#include <optional>
#include <string>

#include "features/play/session.hpp"
#include "view/viewer.hpp"

namespace clew {

/// The Play tab. Its layout has two viewports: the game's, and the minimap's in first person.
class Play final : public Viewer {
 public:
  Play();

  void addCommands(CommandGroup& group) override;
  void setPalette(const Palette& palette) override;
  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override;
  bool wantsFrames() const override {
    return isBusy() || (session_->isActive() && !session_->isPaused());
  }
  bool hasBackgroundWork() const override;
  void workSome(const Deadline& deadline) override;
  Json recover() override;
  Json status() const override;

 private:
  void setLayout(const Layout& layout) override;
  void zoom(double factor) override;
  void fit() override { zoom(0); }

  Json load(const Json& request);
  /// These do nothing until the game is ready.
  void act(void (Session::*action)());
  void input(const Json& request);
  Json setupReport() const;
  std::string challenge() const;
  bool isBusy() const;
  bool showsFirstPerson() const;
  double fittedCell() const;
  double leastCell() const;
  void showGame();
  void pointAtGoal();

  std::unique_ptr<Session> session_;
  /// Whether the solver has caught up with the game.
  bool settled_ = false;
  Layout layout_;
  /// The size of a cell in CSS pixels, once the player has zoomed. With 0 the maze is fitted.
  std::optional<double> chosenCell_;
  /// The ticks that are due, including part of one.
  double owed_ = 0;
  /// All that was last drawn and that ticks can change, so that a still game is not drawn again.
  std::vector<double> drawn_;
  bool redraw_ = true;
};

}  // namespace clew
