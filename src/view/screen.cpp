#include "view/screen.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace clew {

void Screen::setLayout(Layout layout) {
  if (layout.viewports.size() > kMaxSheetPanes) layout.viewports.resize(kMaxSheetPanes);
  viewMoved_ = viewMoved_ || layout != layout_;
  layout_ = std::move(layout);
}

void Screen::setPalette(const Palette& palette) {
  palette_ = palette;
  viewMoved_ = true;
}

Framing Screen::framing(std::size_t pane, Shape shape, Point extent, const Appearance& look) const {
  Framing framing{layout_.viewports[pane], layout_.pixelRatio, extent};
  if (look.cell && !layout_.fitsWhole)
    framing.fixedScale =
        Point{1.0 * look.cell->width, 1.0 * look.cell->height} / infoOf(shape).pitch;
  framing.roomForArrows = look.arrows;
  return framing;
}

Framing Screen::framing(std::size_t pane) const {
  const Picture& picture = pictures_[pane];
  return framing(pane, picture.shape(), picture.extent(), picture.appearance());
}

Picture::Subject Screen::subject(const Timeline& timeline, std::size_t pane) const {
  // The picture may still be of another scene, so nothing here comes from it.
  const Pane& shown = timeline.pane(pane);
  const Space& space = shown.hasMaze() ? shown.maze().space() : shown.space();
  const Appearance& look = timeline.scene().appearance;
  const Projection view = project(framing(pane, space.shape(), extentOf(space), look));
  Layers layers = timeline.scene().presentation.layersOf(pane);
  if (pane == numbered_ && hasRoomForNumbers(view)) layers.add(Layer::Numbers);
  return {&timeline,
          pane,
          palette_.dressedFor(look),
          layout_.viewports[pane],
          view,
          lens_.viewOf(timeline, pane),
          &annotations_,
          layers,
          makeLinework_,
          layout_.pixelRatio,
          isSolid() && timeline.scene().blueprint.solvedGrid().cellCount() <= Grid::kMostMeshCells};
}

Solid::Window Screen::windowOf(std::size_t pane) const {
  return {framing(pane), layout_.fitsWhole ? 1 : camera_.magnification(), projection(pane)};
}

std::optional<Point> Screen::toCanvas(std::size_t pane, Point world) const {
  return isSolid() ? solid_->toCanvas(windowOf(pane), world) : projection(pane).toCanvas(world);
}

std::optional<Point> Screen::toWorld(std::size_t pane, Point canvas) const {
  return isSolid() ? solid_->toPlane(windowOf(pane), canvas) : projection(pane).toWorld(canvas);
}

double Screen::cellSize(std::size_t pane) const {
  return isSolid() ? solid_->cellSize(windowOf(pane)) : projection(pane).smallerScale();
}

bool Screen::hasRoomForNumbers(const Projection& view) const {
  constexpr double kLargeCell = 34;
  return !layout_.fitsWhole && view.smallerScale() >= kLargeCell * layout_.pixelRatio;
}

bool Screen::wantsNumbers() const {
  return numbered_ && *numbered_ < paneCount() && hasRoomForNumbers(projection(*numbered_));
}

std::optional<std::size_t> Screen::numberedPane() const {
  const bool isShown =
      numbered_ && wantsNumbers() && !pictures_[*numbered_].linework().labels.empty();
  return isShown ? numbered_ : std::nullopt;
}

std::optional<std::size_t> Screen::paneAt(Point canvas) const {
  for (std::size_t pane = 0; pane < paneCount(); ++pane) {
    if (layout_.viewports[pane].contains(canvas)) return pane;
  }
  return std::nullopt;
}

std::optional<End> Screen::endAt(std::size_t pane, Point canvas, double pixels,
                                 double cells) const {
  if (pictures_[pane].as<Picture::Tree>() != nullptr) return std::nullopt;
  const Picture::Markers& markers = pictures_[pane].markers();
  double nearest = std::max(pixels * layout_.pixelRatio, cells * cellSize(pane));
  std::optional<End> found;
  for (std::size_t i = 0; i < markers.endCount(); ++i) {
    const auto end = static_cast<End>(i);
    const Point* centre = markers.of(end);
    const std::optional<Point> seen = centre != nullptr ? toCanvas(pane, *centre) : std::nullopt;
    if (!seen) continue;
    const double distance = lengthOf(*seen - canvas);
    if (distance > nearest) continue;
    nearest = distance;
    found = end;
  }
  return found;
}

void Screen::pan(std::size_t pane, Point pixels) {
  if (pane >= paneCount()) return;
  if (isSolid()) {
    solid_->turn(pixels * (1 / std::max(layout_.viewports[pane].size.y, 1.0)));
  } else {
    camera_.pan(framing(pane), pixels);
  }
  viewMoved_ = true;
}

void Screen::zoom(std::size_t pane, double factor, Point anchor) {
  if (pane >= paneCount()) return;
  camera_.zoom(framing(pane), factor, anchor);
  viewMoved_ = true;
}

void Screen::fit() {
  viewMoved_ = viewMoved_ || camera_ != Camera() || isSolid();
  camera_ = {};
  if (solid_) solid_->letGo();
}

void Screen::keepInView(Point world) {
  if (paneCount() == 0) return;
  const Projection view = projection(0);
  const Box viewport = layout_.viewports[0];
  const Point offset = view.toCanvas(world) - viewport.centre();
  const Point room = (viewport.size - view.scale) * 0.5;
  const auto beyond = [](double at, double most) {
    return std::max(at - most, 0.0) + std::min(at + most, 0.0);
  };
  const Point excess{beyond(offset.x, room.x), beyond(offset.y, room.y)};
  if (excess != Point{}) pan(0, excess * -1);
}

void Screen::follow(const Timeline& timeline, Point world, double leastCell) {
  const Space& space = timeline.pane(0).solvedSpace();
  camera_.follow(framing(0, space.shape(), extentOf(space), timeline.scene().appearance), world,
                 leastCell);
  viewMoved_ = true;
}

void Screen::forgetRun() {
  shownStep_.reset();
  showsScene_ = false;
  for (Picture& picture : pictures_) picture.forgetRun();
}

bool Screen::update(const Timeline& timeline, bool settled) {
  if (settled ? shows(timeline) : !viewMoved_) return false;
  const std::size_t panes = std::min(paneCount(), timeline.paneCount());
  constexpr Step kFewSteps = 16;
  const bool barelyChanged =
      !viewMoved_ && shownStep_ && std::abs(timeline.step() - *shownStep_) <= kFewSteps;
  for (std::size_t pane = 0; pane < panes; ++pane)
    pictures_[pane].take(subject(timeline, pane), barelyChanged);
  for (Picture& unused : std::span(pictures_).subspan(panes)) unused.clear();
  viewMoved_ = false;
  showsScene_ = true;
  shownStep_ = settled ? std::optional(timeline.step()) : std::nullopt;
  return true;
}

Picture::Quality Screen::lacks() const {
  Picture::Quality most = Picture::Quality::None;
  for (const Picture& picture : std::span(pictures_).first(paneCount()))
    most = std::max(most, picture.lacks());
  return most;
}

bool Screen::developSome(const Timeline& timeline, Picture::Quality quality,
                         const Deadline& deadline) {
  bool changed = false;
  while (lacks() >= quality) {
    // Panes take turns, so that a slow one does not starve the others.
    while (turn_ >= paneCount() || pictures_[turn_].lacks() < lacks())
      turn_ = (turn_ + 1) % kMaxSheetPanes;
    Picture& picture = pictures_[turn_];
    const std::uint64_t revision = picture.revision();
    turn_ < timeline.paneCount() ? picture.developSome(subject(timeline, turn_), deadline)
                                 : picture.clear();
    if (picture.revision() != revision) {
      changed = true;
      ++turn_;
    }
    if (deadline.passed()) break;
  }
  return changed;
}

}  // namespace clew
