#pragma once

#include <cstdint>
#include <optional>

#include "clew/view/camera.hpp"
#include "clew/view/close_up.hpp"
#include "clew/view/overview.hpp"

namespace clew {

/// All that is needed to draw one pane. It stands apart from the pane, so it can stay on screen
/// while the pane is seeking.
class Picture {
 public:
  enum class Kind : std::uint8_t { Blank, CloseUp, Overview };

  /// The centres of the cells that have markers.
  struct Markers {
    std::optional<Point> start;
    std::optional<Point> goal;
    std::optional<Point> head;
    /// Unit vectors from start and goal to where their arrows are.
    Point startArrow{0, -1};
    Point goalArrow{0, 1};
  };

  struct Subject {
    const Timeline* timeline;
    std::size_t pane;
    Palette palette;
    Box viewport;
    Projection projection;
  };

  /// Takes a quick picture, in a few milliseconds over all panes.
  void take(const Subject& subject);
  /// True if the overview has a finer version that refineSome() has yet to finish.
  bool isRough() const { return rough_; }
  /// The subject must be as it was for take().
  void refineSome(const Subject& subject, const Deadline& deadline);
  void clear();
  void forgetRun() { tracer_ = {}; }

  Kind kind() const { return kind_; }
  /// Grows whenever the cells or pixels change.
  std::uint64_t revision() const { return revision_; }
  Shape shape() const { return shape_; }
  Point extent() const { return extent_; }
  const Markers& markers() const { return markers_; }
  const Appearance& appearance() const { return appearance_; }
  bool hasNotes() const { return hasNotes_; }
  bool showsSolution() const { return showsSolution_; }
  const CloseUp& closeUp() const { return closeUp_; }
  const Overview& overview() const { return overview_; }

 private:
  Kind kind_ = Kind::Blank;
  std::uint64_t revision_ = 0;
  Shape shape_ = Shape::Square;
  Point extent_{1, 1};
  Markers markers_;
  Appearance appearance_;
  bool hasNotes_ = false;
  bool showsSolution_ = false;
  bool rough_ = false;
  bool refining_ = false;
  ThreadTracer tracer_;
  CloseUp closeUp_;
  Overview overview_;
  Overview finer_;
};

}  // namespace clew
