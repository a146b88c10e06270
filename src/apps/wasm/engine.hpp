#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "api/page/workspace.hpp"
#include "apps/wasm/frame_loop.hpp"
#include "render/flat/renderer.hpp"
#include "render/window.hpp"

namespace clew {

/// Runs the shown viewer's frames on the canvas, and tells the page what comes of them.
class Engine final : Workspace::Canvas {
 public:
  /// `emit` gets {"viewer", "status"} whenever that changes, and the viewers' other events.
  Engine(Workspace& workspace, std::function<void(const std::string&)> emit);

  void addPass(Pass::Maker make) {
    passMakers_.push_back(make);
    hasNewPass_ = true;
  }

 private:
  void resize() override { window_.resize(shown().screen().layout().canvas); }
  void draw() override;
  void loseContext() override { renderer_.reset(); }
  void restoreContext() override;
  void passInput() override { window_.feed(shown().gestures()); }

  Viewer& shown() { return workspace_->shown(); }
  void frame(double seconds);
  void slice();
  void surviveLowMemory(const std::function<void()>& work);
  void recover();
  void emitSoon(Json event);

  Workspace* workspace_;
  std::function<void(const std::string&)> emit_;
  FrameLoop loop_;
  Window window_;
  std::vector<Pass::Maker> passMakers_;
  /// Empty while the GL context is lost.
  std::optional<Renderer> renderer_;
  /// Events for the next frame. The page answers an event with commands, and embind would corrupt
  /// its arguments if one command were sent from within another.
  std::vector<Json> waiting_;
  std::string lastStatus_;
  /// What drawing and the page have lately taken in a frame.
  double showingMilliseconds_ = 0;
  /// Whether the canvas has been drawn since the inspector last reported.
  bool drawn_ = false;
  /// The picture that it draws may have been taken before it came.
  bool hasNewPass_ = false;
};

}  // namespace clew
