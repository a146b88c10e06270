#pragma once

#include <SDL.h>

#include <array>
#include <functional>
#include <vector>

#include "view/gestures.hpp"

namespace clew {

/// The SDL window on the page's canvas, its WebGL2 context, and its input.
class Window {
 public:
  /// `onInput` is called whenever an event arrives, so that nothing has to poll.
  /// Throws std::runtime_error if there is no WebGL2.
  explicit Window(std::function<void()> onInput);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// In device pixels. SDL then reports pointers in device pixels too, whatever the zoom.
  void resize(Size size);
  void present();

  /// Takes the events that have arrived, and passes on those of pointers.
  void feed(Gestures& gestures);
  /// Which way the keys are moving the view. A key counts once even if it is already up again.
  Point takeKeyDirection();

 private:
  std::function<void()> onInput_;
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  Size size_{1, 1};
  std::array<SDL_Cursor*, 4> cursors_{};
  Gestures::Cursor cursor_ = Gestures::Cursor::Plain;
  std::vector<SDL_Scancode> tapped_;
};

}  // namespace clew
