#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "view/camera.hpp"
#include "view/close_up.hpp"
#include "view/linework.hpp"
#include "view/overview.hpp"

namespace clew {

/// Further goals follow these two.
enum class End : std::uint8_t { Start, Goal };

/// All that is needed to draw one pane. It stands apart from the pane, so it can stay on screen
/// while the pane is seeking.
class Picture {
 public:
  struct Blank {};
  /// A maze on its way to being drawn as a tree.
  struct Tree {
    std::shared_ptr<const TreeLayout> layout;
    double unfolded;
  };
  /// All the cells, for a space that is drawn by its mesh or in 3D.
  struct Meshed {
    std::optional<Space> space;
    CloseUp cells;
  };
  /// A graph, which is all in the linework.
  struct Lined {};
  /// Rounded boxes, such as a crossword's squares.
  struct Plates {
    /// As plate.vert reads them.
    static constexpr std::size_t kNumbersEach = 8;
    static constexpr std::size_t kPerRow = 256;

    /// Padded to whole rows with empty ones.
    std::vector<float> numbers;
    std::size_t count;
  };
  using Content = std::variant<Blank, CloseUp, Overview, Tree, Meshed, Lined, Plates>;

  /// A rough picture keeps up with a moving maze or view. A fine one is for when all stands still.
  enum class Quality : std::uint8_t { None, Fine, Rough };

  /// The centres of the cells that have markers.
  struct Markers {
    std::optional<Point> start;
    std::optional<Point> goal;
    std::optional<Point> head;
    /// Unit vectors from start and goal to where their arrows are.
    Point startArrow{0, -1};
    Point goalArrow{0, 1};
    std::vector<Point> moreGoals = {};
    std::optional<Point> robot = {};

    /// Null if there is none such.
    Point* of(End end);
    const Point* of(End end) const { return const_cast<Markers*>(this)->of(end); }
    std::size_t endCount() const { return 2 + moreGoals.size(); }
  };

  struct Subject {
    const Timeline* timeline;
    std::size_t pane;
    Palette palette;
    Box viewport;
    Projection projection;
    Lens::View lens;
    const Annotations* annotations;
    Layers layers;
    /// Null until it is loaded.
    Linework::Maker makeLinework;
    double pixelRatio;
    bool isSolid;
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

  /// Null unless it is of that kind.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&content_);
  }
  /// Changes whenever the cells or pixels do. No two pictures ever have the same one.
  std::uint64_t revision() const { return revision_; }
  static std::uint64_t nextRevision();
  Shape shape() const { return shape_; }
  Point extent() const { return extent_; }
  const Markers& markers() const { return markers_; }
  const Appearance& appearance() const { return appearance_; }
  const Linework& linework() const { return linework_; }
  /// Whether its tiles show their seams even when they are small.
  bool showsGrid() const { return showsGrid_; }
  bool hasNotes() const { return hasNotes_; }
  bool showsSolution() const { return showsSolution_; }

 private:
  /// Keeps the content's memory if it is of that kind already.
  template <typename Kind>
  Kind& become() {
    return as<Kind>() ? std::get<Kind>(content_) : content_.emplace<Kind>();
  }
  void takeCloseUp(const Subject& subject);
  void revise() { revision_ = nextRevision(); }
  void takeTree(const Subject& subject);
  PathLine pathLineOf(const Subject& subject);
  void beginOverview(const Subject& subject);

  Content content_;
  std::uint64_t revision_ = 0;
  Shape shape_ = Shape::Square;
  Point extent_{1, 1};
  Markers markers_;
  Appearance appearance_;
  Linework linework_;
  bool showsGrid_ = false;
  bool hasNotes_ = false;
  bool showsSolution_ = false;
  bool wantsCloseUp_ = true;
  bool wantsMesh_ = false;
  bool isFine_ = false;
  Quality painting_ = Quality::None;
  /// What to begin after that.
  Quality due_ = Quality::None;
  PathLineTracer tracer_;
  /// The next overview, while it is being painted.
  Overview draft_;
};

}  // namespace clew
