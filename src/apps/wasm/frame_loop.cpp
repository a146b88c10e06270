#include "apps/wasm/frame_loop.hpp"

#include <emscripten/eventloop.h>
#include <emscripten/html5.h>

#include <utility>

namespace clew {

FrameLoop::FrameLoop(std::function<void(double)> onFrame, std::function<void()> onSlice)
    : onFrame_(std::move(onFrame)), onSlice_(std::move(onSlice)) {}

FrameLoop::~FrameLoop() {
  if (framePending_) emscripten_cancel_animation_frame(frame_);
  if (slicePending_) emscripten_clear_immediate(slice_);
}

void FrameLoop::requestFrame() {
  if (std::exchange(framePending_, true)) return;
  const auto run = [](double milliseconds, void* self) {
    constexpr double kUsualFrameSeconds = 1.0 / 60;
    auto& loop = *static_cast<FrameLoop*>(self);
    loop.framePending_ = false;
    const double last = loop.lastFrameTime_;
    loop.onFrame_(last > 0 ? (milliseconds - last) / 1000 : kUsualFrameSeconds);
    loop.lastFrameTime_ = loop.framePending_ ? milliseconds : 0;
    return false;
  };
  frame_ = emscripten_request_animation_frame(run, this);
}

void FrameLoop::requestSlice() {
  if (std::exchange(slicePending_, true)) return;
  const auto run = [](void* self) {
    auto& loop = *static_cast<FrameLoop*>(self);
    loop.slicePending_ = false;
    loop.onSlice_();
  };
  slice_ = emscripten_set_immediate(run, this);
}

}  // namespace clew
