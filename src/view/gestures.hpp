#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "clew/view/stage.hpp"

namespace clew {

/// Turns pointers into panning, pinching and the dragging of start or goal.
class Gestures {
 public:
  using PointerId = std::int64_t;
  static constexpr PointerId kMouse = -1;

  /// A marker in hand, and where it is held in the maze's plane.
  struct Drag {
    std::size_t pane;
    End end;
    Point point;
  };
  enum class Cursor : std::uint8_t { Plain, OverMarker, Moving };

  explicit Gestures(Stage& stage) : stage_(&stage) {}

  void press(PointerId id, Point at);
  void move(PointerId id, Point at);
  void release(PointerId id);
  void releaseAll();
  /// Zooms on the mouse.
  void scroll(double notches);

  const std::optional<Drag>& drag() const { return drag_; }
  Cursor cursor() const;

 private:
  struct Pointer {
    PointerId id;
    Point at;
  };

  Stage* stage_;
  Point mouse_{-1, -1};
  /// The one or two that are down.
  std::vector<Pointer> pointers_;
  std::size_t pane_ = 0;
  std::optional<End> grabbed_;
  Point grabOffset_{};
  std::optional<Drag> drag_;
};

}  // namespace clew
