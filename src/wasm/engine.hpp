#pragma once

#include <functional>
#include <optional>
#include <string>

#include "clew/render/renderer.hpp"
#include "clew/render/window.hpp"
#include "clew/view/previews.hpp"
#include "clew/view/watch.hpp"
#include "clew/wasm/frame_loop.hpp"

namespace clew {

/// Joins the Watch view to the canvas, and to the page by JSON in both directions.
class Engine {
 public:
  /// `emit` gets {"status"}, {"inspection"}, {"dragged"} or {"recovered", "error"}.
  explicit Engine(std::function<void(const std::string&)> emit);

  /// Answers {"result"} or {"error": {"field", "message"}}.
  std::string command(const std::string& request);
  std::span<const Colour> preview(const std::string& generator, double share) {
    return previews_.paint(generator, share, watch_.stage().theme());
  }

 private:
  Json perform(const Json& request);
  void frame(double seconds);
  void slice();
  void draw();
  void scheduleWork();
  void surviveLowMemory(const std::function<void()>& work);

  std::function<void(const std::string&)> emit_;
  Watch watch_;
  Previews previews_;
  FrameLoop loop_;
  Window window_;
  /// Empty while the GL context is lost.
  std::optional<Renderer> renderer_;
  std::string lastStatus_;
  /// Whether the canvas has been drawn since the inspector last reported.
  bool drawn_ = false;
};

}  // namespace clew
