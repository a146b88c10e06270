#pragma once

#include <functional>

namespace clew {

/// Calls back on request, and never otherwise, so an idle page does nothing at all.
class FrameLoop {
 public:
  /// `onFrame` gets the seconds since the last frame, if that one asked for this one.
  FrameLoop(std::function<void(double)> onFrame, std::function<void()> onSlice);
  FrameLoop(const FrameLoop&) = delete;
  FrameLoop& operator=(const FrameLoop&) = delete;
  ~FrameLoop();

  /// Before the browser next paints.
  void requestFrame();
  /// As a task of its own, as soon as the browser has dealt with input. It suits long work, which
  /// would otherwise sit idle between frames and stop in a hidden tab.
  void requestSlice();

 private:
  std::function<void(double)> onFrame_;
  std::function<void()> onSlice_;
  int frame_ = 0;
  int slice_ = 0;
  bool framePending_ = false;
  bool slicePending_ = false;
  /// When the last frame began, or 0 if the loop has rested since.
  double lastFrameTime_ = 0;
};

}  // namespace clew
