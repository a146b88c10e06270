#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "view/eye.hpp"
#include "view/picture.hpp"
#include "view/solid.hpp"

namespace clew {

/// Where the page has put the panes, in device pixels.
struct Layout {
  Size canvas{1, 1};
  double pixelRatio = 1;
  std::vector<Box> viewports;
  /// For a picture to export: each pane shows its whole maze, whatever the camera.
  bool fitsWhole = false;

  bool operator==(const Layout&) const = default;
};

/// The panes as they are on screen: their places, their one camera, and a picture of each.
class Screen {
 public:
  void setLayout(Layout layout);
  void setPalette(const Palette& palette);
  const Layout& layout() const { return layout_; }
  const Palette& theme() const { return palette_; }
  Palette palette(std::size_t pane) const {
    return palette_.dressedFor(pictures_[pane].appearance());
  }

  std::size_t paneCount() const { return layout_.viewports.size(); }
  const Picture& picture(std::size_t pane) const { return pictures_[pane]; }
  Projection projection(std::size_t pane) const { return project(framing(pane)); }
  // These three hold in 3D too, where a point may be hidden or missed.
  std::optional<Point> toCanvas(std::size_t pane, Point world) const;
  std::optional<Point> toWorld(std::size_t pane, Point canvas) const;
  double cellSize(std::size_t pane) const;
  std::optional<std::size_t> paneAt(Point canvas) const;
  /// The marker within so many CSS pixels of a point, or so many cells.
  std::optional<End> endAt(std::size_t pane, Point canvas, double pixels, double cells) const;

  const Camera& camera() const { return camera_; }
  void setCamera(Camera camera) {
    camera_ = camera;
    retake();
  }
  void pan(std::size_t pane, Point pixels);
  void zoom(std::size_t pane, double factor, Point anchor);
  void fit();
  /// Pans the first pane just enough to show a point of the plane.
  void keepInView(Point world);
  /// As Camera::follow(), in the first pane.
  void follow(const Timeline& timeline, Point world, double leastCell);

  /// Null until it is loaded.
  Solid* solid() const { return solid_.get(); }
  void setSolid(std::unique_ptr<Solid> solid) {
    solid_ = std::move(solid);
    retake();
  }
  bool isSolid() const { return solid_ && solid_->isShown(); }
  Solid::Window windowOf(std::size_t pane) const;

  /// Call retake() after changing it.
  Lens& lens() { return lens_; }
  const Lens& lens() const { return lens_; }
  /// Its tokens are drawn as they are. For the rest, call retake().
  Annotations& annotations() { return annotations_; }
  const Annotations& annotations() const { return annotations_; }
  /// If there is one, it is drawn first, and the panes lie on it.
  std::optional<Eye>& eye() { return eye_; }
  const std::optional<Eye>& eye() const { return eye_; }
  void retake() { viewMoved_ = true; }
  void drawLayersBy(Linework::Maker make) {
    makeLinework_ = make;
    retake();
  }
  Linework::Maker layerMaker() const { return makeLinework_; }
  /// A pane that shows its cells' numbers wherever they are large, whatever its layers.
  void number(std::optional<std::size_t> pane) {
    numbered_ = pane;
    retake();
  }

  /// Whether there is such a pane, and its cells are large.
  bool wantsNumbers() const;
  /// That pane, if it is showing any.
  std::optional<std::size_t> numberedPane() const;

  /// For a screen with no timeline: what a pane shows, and whether that or the view has changed.
  void showPlates(std::size_t pane, Point extent, std::span<const float> plates) {
    pictures_[pane].takePlates(extent, plates);
    viewMoved_ = true;
  }
  bool takeChange() { return std::exchange(viewMoved_, false); }

  /// Call when the scene has changed.
  void forgetRun();
  /// Takes new pictures if they are due. While the panes are not at one step, the old ones stay
  /// unless the view has moved. Returns true if it took any.
  bool update(const Timeline& timeline, bool settled);
  /// Whether the pictures are of the present scene; of its present step; and from the present view.
  bool showsScene() const { return showsScene_; }
  bool showsStep(const Timeline& timeline) const { return shownStep_ == timeline.step(); }
  bool shows(const Timeline& timeline) const { return showsStep(timeline) && !viewMoved_; }

  /// The most that any picture lacks.
  Picture::Quality lacks() const;
  /// Works on the pictures that lack at least `quality`, the rough ones first. Returns true if any
  /// has changed.
  bool developSome(const Timeline& timeline, Picture::Quality quality, const Deadline& deadline);

 private:
  Framing framing(std::size_t pane, Shape shape, Point extent, const Appearance& look) const;
  Framing framing(std::size_t pane) const;
  bool hasRoomForNumbers(const Projection& view) const;
  Projection project(const Framing& framing) const {
    return (layout_.fitsWhole ? Camera() : camera_).project(framing);
  }
  Picture::Subject subject(const Timeline& timeline, std::size_t pane) const;

  Layout layout_;
  Palette palette_;
  Camera camera_;
  Lens lens_;
  std::unique_ptr<Solid> solid_;
  Linework::Maker makeLinework_ = nullptr;
  std::optional<std::size_t> numbered_;
  Annotations annotations_;
  std::optional<Eye> eye_;
  std::array<Picture, kMaxSheetPanes> pictures_;
  /// The pane whose picture is next to be worked on.
  std::size_t turn_ = 0;
  bool viewMoved_ = true;
  bool showsScene_ = false;
  /// The step in the pictures, if they are of the present scene and were taken when it was settled.
  std::optional<Step> shownStep_;
};

}  // namespace clew
