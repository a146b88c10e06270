#include "apps/wasm/engine.hpp"

#include <cstring>
#include <new>
#include <utility>
#include <vector>

#include "api/answer.hpp"
#include "features/play/play.hpp"
#include "step/budgets.hpp"
#include "view/plate_viewer.hpp"

namespace clew {

Engine::Engine(std::function<void(const std::string&)> emit)
    : emit_(std::move(emit)),
      loop_([this](double seconds) { surviveLowMemory([&] { frame(seconds); }); },
            [this] { surviveLowMemory([&] { slice(); }); }),
      window_([this] { loop_.requestFrame(); }),
      renderer_(std::in_place) {}

std::string Engine::command(const std::string& request) {
  return answer(request, [this](const Json& parsed) {
    Json result;
    surviveLowMemory([&] { result = perform(parsed); });
    return result;
  });
}

std::string Engine::outline(Size size, const std::string& rgba) {
  return answer("{}", [&](const Json& /*request*/) {
    loop_.requestFrame();
    return drawViewer().cutOutline(
        size, {reinterpret_cast<const std::uint8_t*>(rgba.data()), rgba.size()});
  });
}

void Engine::plates(std::size_t pane, Point extent, const std::string& bytes) {
  std::vector<float> numbers(bytes.size() / sizeof(float));
  std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(float));
  static_cast<PlateViewer&>(viewerNamed("crossword")).lay(pane, extent, numbers);
  loop_.requestFrame();
}

Viewer& Engine::viewerNamed(const std::string& name) {
  if (readChoice(name, "", "viewer", {"watch", "draw", "play", "crossword"}) == 0) return watch_;
  std::unique_ptr<Viewer>& viewer = others_[name];
  if (!viewer) {
    if (name == "draw") viewer = std::make_unique<Draw>();
    if (name == "play") viewer = std::make_unique<Play>();
    if (name == "crossword") viewer = std::make_unique<PlateViewer>();
    viewer->screen().setPalette(watch_.screen().theme());
  }
  return *viewer;
}

Json Engine::perform(const Json& request) {
  const Json& name = request.at("do");
  if (name != "state") loop_.requestFrame();
  if (name == "contextLost") {
    renderer_.reset();
    return nullptr;
  }
  if (name == "contextRestored") renderer_.emplace();
  if (name == "contextRestored" || name == "redraw") {
    draw();
    return nullptr;
  }
  // SDL reports a cancelled touch as a lifted finger, and nothing of a mouse outside its window.
  if (name == "cancelTouches" || name == "dragOutside") {
    Gestures& gestures = shown_->gestures();
    window_.feed(gestures);
    name == "cancelTouches" ? gestures.cancelAll()
                            : gestures.move(Gestures::kMouse, {request.at("x"), request.at("y")});
    return nullptr;
  }
  const std::string to = request.value("to", "watch");
  Viewer& viewer = viewerNamed(to);
  Json result;
  if (name == "show") {
    shown_->gestures().releaseAll();
    shown_ = &viewer;
    shownName_ = to;
  } else {
    result = viewer.command(request);
  }
  if (name == "palette") {
    for (auto& [id, other] : others_) other->command(request);
  }
  if (name == "show" || (name == "layout" && &viewer == shown_)) {
    // Resizing wipes the canvas, so it cannot wait for the next frame.
    viewer.refresh();
    window_.resize(viewer.screen().layout().canvas);
    draw();
  }
  if (name != "state") scheduleWork();
  return result;
}

void Engine::frame(double seconds) {
  window_.feed(shown_->gestures());
  const Point keyDirection = window_.takeKeyDirection();
  const bool changed = shown_->frame(seconds, keyDirection, Deadline::in(kFrameMilliseconds));
  if (changed) draw();
  for (const Json& event : shown_->takeEvents(std::exchange(drawn_, false))) emit_(dumpJson(event));
  std::string status = dumpJson({{"viewer", shownName_}, {"status", shown_->status()}});
  if (status != lastStatus_) emit_(lastStatus_ = std::move(status));

  if (shown_->wantsFrames() || keyDirection != Point{}) loop_.requestFrame();
  scheduleWork();
}

void Engine::slice() {
  shown_->workSome(Deadline::in(kSliceMilliseconds));
  loop_.requestFrame();
  scheduleWork();
}

void Engine::scheduleWork() {
  if (shown_->hasBackgroundWork()) loop_.requestSlice();
}

void Engine::draw() {
  drawn_ = true;
  if (!renderer_) return;
  try {
    renderer_->draw(shown_->screen(), shown_->gestures().drag());
  } catch (const Shader::Refused&) {
    emit_(dumpJson({{"shaderRefused", true}}));
  }
  window_.present();
}

void Engine::surviveLowMemory(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::bad_alloc&) {
    Json event = shown_->recover();
    event["error"] = errorJson(
        "size",
        "This device has too little memory for that scene. Try a smaller size or fewer panes.");
    emit_(dumpJson(event));
    loop_.requestFrame();
  }
}

}  // namespace clew
