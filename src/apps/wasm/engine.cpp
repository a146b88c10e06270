#include "apps/wasm/engine.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include "step/budgets.hpp"

namespace clew {

Engine::Engine(Workspace& workspace, std::function<void(const std::string&)> emit)
    : workspace_(&workspace),
      emit_(std::move(emit)),
      loop_([this](double seconds) { surviveLowMemory([&] { frame(seconds); }); },
            [this] { surviveLowMemory([&] { slice(); }); }),
      window_([this] { loop_.requestFrame(); }),
      renderer_(std::in_place) {
  workspace.attach(*this);
  workspace.commands().onLowMemory = [this] { recover(); };
  // Both come after the command. The slice finds out then whether it has any work.
  workspace.commands().onChange = [this] {
    loop_.requestFrame();
    loop_.requestSlice();
  };
}

void Engine::frame(double seconds) {
  for (const Json& event : std::exchange(waiting_, {})) emit_(dumpJson(event));
  passInput();
  const Point keyDirection = window_.takeKeyDirection();
  const double budget = std::max(kFrameMilliseconds - showingMilliseconds_, kFrameMilliseconds / 2);
  const bool changed = shown().frame(seconds, keyDirection, Deadline::in(budget));
  const Deadline showing = Deadline::in(0);
  if (std::exchange(hasNewPass_, false) || changed) draw();
  for (const Json& event : shown().takeEvents(std::exchange(drawn_, false))) emit_(dumpJson(event));
  std::string status =
      dumpJson({{"viewer", workspace_->shownName()}, {"status", shown().status()}});
  if (status != lastStatus_) emit_(lastStatus_ = std::move(status));
  showingMilliseconds_ = std::lerp(showingMilliseconds_, -showing.millisecondsLeft(), 0.1);

  if (shown().wantsFrames() || keyDirection != Point{}) loop_.requestFrame();
  if (shown().hasBackgroundWork()) loop_.requestSlice();
}

void Engine::slice() {
  if (!shown().hasBackgroundWork()) return;
  shown().workSome(Deadline::in(kSliceMilliseconds));
  loop_.requestFrame();
  if (shown().hasBackgroundWork()) loop_.requestSlice();
}

void Engine::restoreContext() {
  renderer_.emplace();
  draw();
}

void Engine::draw() {
  drawn_ = true;
  if (!renderer_) return;
  try {
    renderer_->draw(shown().screen(), shown().gestures().drag(), passMakers_);
  } catch (const Shader::Refused&) {
    emitSoon({{"shaderRefused", true}});
  }
  window_.present();
}

void Engine::surviveLowMemory(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::bad_alloc&) {
    recover();
  }
}

void Engine::recover() {
  Json event = shown().recover();
  event["error"] = {
      {"field", "size"},
      {"message",
       "This device has too little memory for that scene. Try a smaller size or fewer panes."}};
  emitSoon(std::move(event));
}

void Engine::emitSoon(Json event) {
  waiting_.push_back(std::move(event));
  loop_.requestFrame();
}

}  // namespace clew
