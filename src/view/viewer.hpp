#pragma once

#include <functional>
#include <vector>

#include "base/commands.hpp"
#include "view/gestures.hpp"
#include "view/screen.hpp"

namespace clew {

/// What one tab shows on the canvas, without the window: a screen, and the page's commands to it.
class Viewer {
 public:
  Viewer() = default;
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;
  virtual ~Viewer() = default;

  /// This class adds those that move the camera and lay out the screen.
  virtual void addCommands(CommandGroup& group);
  virtual void setPalette(const Palette& palette) { screen_.setPalette(palette); }

  /// One frame's work. Returns true if the canvas must be drawn again.
  virtual bool frame(double seconds, Point keyDirection, const Deadline& deadline) = 0;
  /// Takes the pictures that are due without playing on.
  virtual bool refresh() = 0;
  virtual bool wantsFrames() const = 0;

  /// Work that need not wait for a frame.
  virtual bool hasBackgroundWork() const = 0;
  virtual void workSome(const Deadline& deadline) = 0;

  /// Gives up what it can after memory has run out, and returns an event that says what is left.
  virtual Json recover() = 0;

  /// Cheap enough for every frame.
  virtual Json status() const = 0;
  /// Other events for the page. Call it after a frame.
  virtual std::vector<Json> takeEvents(bool /*redrawn*/) { return {}; }

  const Screen& screen() const { return screen_; }
  Screen& screen() { return screen_; }
  const Gestures& gestures() const { return gestures_; }
  Gestures& gestures() { return gestures_; }

  std::function<void()> onLayout = [] {};

 protected:
  virtual void setLayout(const Layout& layout) { screen_.setLayout(layout); }
  virtual void zoom(double factor);
  virtual void fit() { screen_.fit(); }
  void panByKeys(double seconds, Point keyDirection);

 private:
  Screen screen_;
  Gestures gestures_{screen_};
};

}  // namespace clew
