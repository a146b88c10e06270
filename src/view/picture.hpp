#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "view/camera.hpp"
#include "view/close_up.hpp"
#include "view/overview.hpp"

namespace clew {

/// All that is needed to draw one pane. It stands apart from the pane, so it can stay on screen
/// while the pane is seeking.
class Picture {
 public:
  enum class Kind : std::uint8_t { Blank, CloseUp, Overview, Tree, Plates };
  /// A rough picture keeps up with a moving maze or view. A fine one is for when all stands still.
  enum class Quality : std::uint8_t { None, Fine, Rough };

  /// As plate.vert reads them.
  static constexpr std::size_t kPlateNumbers = 8;
  static constexpr std::size_t kPlatesPerRow = 256;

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
    Lens::View lens;
    const Annotations* annotations;
  };

  /// Takes the markers, and the cells if they are large enough to draw. Otherwise the last picture
  /// stays until developSome() has painted an overview. If little has changed since a fine one, it
  /// does not go back to a rough one.
  void take(const Subject& subject, bool barelyChanged);
  /// Takes rounded boxes in place of a maze. Each is its left, top, width and height, its colour's
  /// role, the width of its line or 0 to be filled, the length of a dash or 0, and its corners'
  /// radius.
  void takePlates(Point extent, std::span<const float> plates);
  /// What developSome() has yet to finish.
  Quality lacks() const { return std::max(due_, painting_); }
  void developSome(const Subject& subject, const Deadline& deadline);
  void clear();
  /// Call when the scene has changed.
  void forgetRun();

  Kind kind() const { return kind_; }
  /// Changes whenever the cells or pixels do. No two pictures ever have the same one.
  std::uint64_t revision() const { return revision_; }
  static std::uint64_t nextRevision();
  Shape shape() const { return shape_; }
  Point extent() const { return extent_; }
  const Markers& markers() const { return markers_; }
  const Appearance& appearance() const { return appearance_; }
  bool hasNotes() const { return hasNotes_; }
  bool showsSolution() const { return showsSolution_; }
  const CloseUp& closeUp() const { return closeUp_; }
  const Overview& overview() const { return overview_; }
  const TreeLayout& tree() const { return *tree_; }
  double unfolded() const { return unfolded_; }
  /// Padded to whole rows with empty ones.
  std::span<const float> plates() const { return plates_; }
  std::size_t plateCount() const { return plateCount_; }

 private:
  void takeCloseUp(const Subject& subject);
  void revise() { revision_ = nextRevision(); }
  void takeTree(const Subject& subject);
  PathLine pathLineOf(const Subject& subject);
  void beginOverview(const Subject& subject);

  Kind kind_ = Kind::Blank;
  std::uint64_t revision_ = 0;
  Shape shape_ = Shape::Square;
  Point extent_{1, 1};
  Markers markers_;
  Appearance appearance_;
  bool hasNotes_ = false;
  bool showsSolution_ = false;
  bool wantsCloseUp_ = true;
  bool isFine_ = false;
  Quality painting_ = Quality::None;
  /// What to begin after that.
  Quality due_ = Quality::None;
  PathLineTracer tracer_;
  CloseUp closeUp_;
  Overview overview_;
  Overview draft_;
  std::shared_ptr<const TreeLayout> tree_;
  double unfolded_ = 0;
  std::vector<float> plates_;
  std::size_t plateCount_ = 0;
};

}  // namespace clew
