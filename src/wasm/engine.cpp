#include "clew/wasm/engine.hpp"

#include <new>
#include <utility>

#include "clew/wasm/answer.hpp"

namespace clew {
namespace {

// For algorithms and pictures, leaving the rest of 10 ms for drawing and the page.
constexpr double kFrameMilliseconds = 4;
constexpr double kSliceMilliseconds = 7;

}  // namespace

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

Json Engine::perform(const Json& request) {
  const Json& name = request.at("do");
  if (name != "state") loop_.requestFrame();
  if (name == "contextLost") {
    renderer_.reset();
    return nullptr;
  }
  if (name == "contextRestored") {
    renderer_.emplace();
    draw();
    return nullptr;
  }
  Json result = watch_.command(request);
  if (name == "layout") {
    // Resizing wipes the canvas, so it cannot wait for the next frame.
    window_.resize(watch_.stage().layout().canvas);
    watch_.refresh();
    draw();
  }
  if (name != "state") scheduleWork();
  return result;
}

void Engine::frame(double seconds) {
  window_.feed(watch_.gestures());
  const bool changed =
      watch_.frame(seconds, window_.keyDirection(), Deadline::in(kFrameMilliseconds));
  if (changed) draw();
  if (const auto report = watch_.takeDragReport()) emit_(dumpJson({{"dragged", *report}}));
  std::string status = dumpJson({{"status", watch_.status()}});
  if (status != lastStatus_) emit_(lastStatus_ = std::move(status));
  const bool redrawn = std::exchange(drawn_, false);
  if (const auto report = watch_.takeInspection(redrawn))
    emit_(dumpJson({{"inspection", *report}}));

  if (watch_.wantsFrames() || window_.keyDirection() != Point{}) loop_.requestFrame();
  scheduleWork();
}

void Engine::slice() {
  watch_.workSome(Deadline::in(kSliceMilliseconds));
  loop_.requestFrame();
  scheduleWork();
}

void Engine::scheduleWork() {
  if (watch_.hasBackgroundWork()) loop_.requestSlice();
}

void Engine::draw() {
  drawn_ = true;
  if (!renderer_) return;
  renderer_->draw(watch_.stage(), watch_.gestures().drag());
  window_.present();
}

void Engine::surviveLowMemory(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::bad_alloc&) {
    watch_.recover();
    emit_(dumpJson({{"recovered", watch_.sceneReport()},
                    {"error", errorJson("size",
                                        "This device has too little memory for that scene. Try a "
                                        "smaller size or fewer panes.")}}));
    loop_.requestFrame();
  }
}

}  // namespace clew
