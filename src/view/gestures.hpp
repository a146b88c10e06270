#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "view/screen.hpp"

namespace clew {

/// Turns pointers into panning, pinching and the dragging of start or goal, or into strokes.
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
  enum class Cursor : std::uint8_t { Plain, OverMarker, Moving, Drawing };

  /// Takes the strokes of one pointer, in the maze's plane. A second finger cancels the stroke.
  class Tool {
   public:
    virtual ~Tool() = default;
    virtual void press(Point at) = 0;
    virtual void move(Point at) = 0;
    virtual void release() = 0;
    virtual void cancel() = 0;
  };

  explicit Gestures(Screen& screen) : screen_(&screen) {}

  /// With none, one pointer pans.
  void setTool(Tool* tool);
  void letEndsBeDragged() { movesEnds_ = true; }

  void press(PointerId id, Point at, bool onlyPans = false);
  void move(PointerId id, Point at);
  void release(PointerId id);
  /// Also forgets a marker that was dropped.
  void releaseAll();
  /// As releaseAll(), and takes back a stroke: the system has taken the touch for itself.
  void cancelAll();
  /// Zooms on the mouse.
  void scroll(double notches);

  const std::optional<Drag>& drag() const { return drag_; }
  /// Where a marker was let go, until that is taken. A whole drag may fall between two frames.
  bool hasDrop() const { return drop_.has_value(); }
  std::optional<Drag> takeDrop() { return std::exchange(drop_, std::nullopt); }
  bool isStroking() const { return stroking_; }
  Cursor cursor() const;

 private:
  std::optional<End> endUnder(PointerId id, std::size_t pane, Point at) const;

  struct Pointer {
    PointerId id;
    Point at;
  };

  Screen* screen_;
  Tool* tool_ = nullptr;
  bool stroking_ = false;
  bool movesEnds_ = false;
  Point mouse_{-1, -1};
  /// The one or two that are down.
  std::vector<Pointer> pointers_;
  std::size_t pane_ = 0;
  std::optional<End> grabbed_;
  Point grabOffset_{};
  std::optional<Drag> drag_;
  std::optional<Drag> drop_;
};

}  // namespace clew
