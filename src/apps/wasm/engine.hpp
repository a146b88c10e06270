#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "apps/wasm/frame_loop.hpp"
#include "features/draw/draw.hpp"
#include "features/inspect/inspector.hpp"
#include "features/watch/previews.hpp"
#include "features/watch/watch.hpp"
#include "render/flat/renderer.hpp"
#include "render/window.hpp"

namespace clew {

/// Joins the tabs' viewers to the canvas, and to the page by JSON in both directions.
class Engine {
 public:
  /// `emit` gets {"viewer", "status"} whenever that changes, and the viewers' other events.
  explicit Engine(std::function<void(const std::string&)> emit);

  /// Answers {"result"} or {"error": {"field", "message"}}. It goes to the viewer that its `to`
  /// names, or else to Watch.
  std::string command(const std::string& request);
  /// Gives Draw an outline from a picture, and answers with the number of its pieces.
  std::string outline(Size size, const std::string& rgba);
  /// Gives a pane of the crossword its plates, as the bytes of their numbers.
  void plates(std::size_t pane, Point extent, const std::string& bytes);
  std::span<const Colour> preview(const std::string& generator, double share) {
    return previews_.paint(generator, share, watch_.screen().theme());
  }

 private:
  Json perform(const Json& request);
  Viewer& viewerNamed(const std::string& name);
  Draw& drawViewer() { return static_cast<Draw&>(viewerNamed("draw")); }
  void frame(double seconds);
  void slice();
  void draw();
  void scheduleWork();
  void surviveLowMemory(const std::function<void()>& work);

  std::function<void(const std::string&)> emit_;
  Watch watch_{Inspector::open};
  /// The others are made when they are first used.
  std::map<std::string, std::unique_ptr<Viewer>> others_;
  std::string shownName_ = "watch";
  Viewer* shown_ = &watch_;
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
