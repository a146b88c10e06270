#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

#include "maze/pen.hpp"

namespace clew {

/// A sketch that is being drawn, with its history.
class Editor {
 public:
  explicit Editor(Sketch sketch) : sketch_(std::move(sketch)) {}

  const Sketch& sketch() const { return sketch_; }
  /// Grows with every change, those within a stroke included.
  std::uint64_t revision() const { return revision_; }

  void press(const Pen& pen, Point at);
  /// As press(), for a stroke that is never a click.
  void hold(const Pen& pen, Point at);
  void move(Point at);
  void release();
  /// Takes back the stroke so far.
  void cancel();
  bool isDrawing() const { return stroke_.has_value(); }

  /// Makes any other change, as one step of the history.
  void change(const std::function<void(Sketch&)>& edit);

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  struct Stroke {
    Sketch before;
    Pen pen;
    Point anchor;
    /// Empty while it is still a click.
    std::optional<Point> last = {};
  };

  void remember(Sketch before);
  void travel(std::deque<Sketch>& from, std::deque<Sketch>& to);

  Sketch sketch_;
  std::optional<Stroke> stroke_;
  std::deque<Sketch> past_;
  std::deque<Sketch> future_;
  std::uint64_t revision_ = 0;
};

}  // namespace clew
