#include "render/window.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace clew {
namespace {

constexpr std::array<std::pair<SDL_Scancode, Point>, 4> kPanKeys{{{SDL_SCANCODE_W, {0, -1}},
                                                                  {SDL_SCANCODE_A, {-1, 0}},
                                                                  {SDL_SCANCODE_S, {0, 1}},
                                                                  {SDL_SCANCODE_D, {1, 0}}}};

Point pointOf(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

void dispatch(const SDL_Event& event, Point size, Gestures& gestures) {
  const auto finger = [&] { return Point{event.tfinger.x, event.tfinger.y} * size; };
  switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button == SDL_BUTTON_RIGHT) return;
      return gestures.press(Gestures::kMouse, pointOf(event.button.x, event.button.y),
                            event.button.button == SDL_BUTTON_MIDDLE);
    case SDL_MOUSEMOTION:
      return gestures.move(Gestures::kMouse, pointOf(event.motion.x, event.motion.y));
    case SDL_MOUSEBUTTONUP: return gestures.release(Gestures::kMouse);
    case SDL_MOUSEWHEEL: return gestures.scroll(event.wheel.preciseY);
    case SDL_FINGERDOWN: return gestures.press(event.tfinger.fingerId, finger());
    case SDL_FINGERMOTION: return gestures.move(event.tfinger.fingerId, finger());
    case SDL_FINGERUP: return gestures.release(event.tfinger.fingerId);
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) gestures.releaseAll();
      return;
    default: return;
  }
}

int announce(void* onInput, SDL_Event* event) {
  // Polling itself queues a sentinel, which must not count as input.
  if (event->type != SDL_POLLSENTINEL) (*static_cast<std::function<void()>*>(onInput))();
  return 0;
}

}  // namespace

Window::Window(std::function<void()> onInput) : onInput_(std::move(onInput)) {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // SDL cancels every key that it hears, and by default it listens on the whole window.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_VideoInit(nullptr) != 0) throw std::runtime_error(SDL_GetError());
  SDL_StopTextInput();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 8);  // The page shows through between the panes.
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) {
    const std::string cause = SDL_GetError();
    SDL_VideoQuit();
    throw std::runtime_error(cause);
  }
  cursors_ = {SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW),
              SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND),
              SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_SIZEALL),
              SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR)};
  SDL_AddEventWatch(announce, &onInput_);
}

Window::~Window() {
  SDL_DelEventWatch(announce, &onInput_);
  SDL_GL_DeleteContext(context_);
  SDL_VideoQuit();
}

void Window::resize(Size size) {
  if (std::exchange(size_, size) == size) return;
  SDL_SetWindowSize(window_, static_cast<int>(size.width), static_cast<int>(size.height));
}

void Window::present() { SDL_GL_SwapWindow(window_); }

void Window::feed(Gestures& gestures) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_KEYDOWN) tapped_.push_back(event.key.keysym.scancode);
    dispatch(event, {1.0 * size_.width, 1.0 * size_.height}, gestures);
  }
  if (std::exchange(cursor_, gestures.cursor()) != gestures.cursor()) {
    SDL_SetCursor(cursors_[static_cast<std::size_t>(cursor_)]);
  }
}

Point Window::takeKeyDirection() {
  const Uint8* held = SDL_GetKeyboardState(nullptr);
  Point sum{};
  for (const auto& [key, direction] : kPanKeys) {
    if (held[key] != 0 || std::ranges::count(tapped_, key) > 0) sum = sum + direction;
  }
  tapped_.clear();
  return sum;
}

}  // namespace clew
