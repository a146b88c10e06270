#include "view/picture.hpp"

#include <algorithm>
#include <utility>

#include "space/compass.hpp"

namespace clew {
namespace {

/// Below this many device pixels to a cell, walls cannot be told apart.
constexpr double kSmallestDrawnCell = 2.5;

// Budgets over all panes.
constexpr double kCloseUpCells = 400'000;
constexpr double kRoughPixels = 400'000;
constexpr double kFinePixels = 4'000'000;
constexpr unsigned kFineSamples = 4;

/// An arrow comes from outside the border if it can, and else from the nearer of top and bottom.
Point arrowSide(const Space& space, Cell cell) {
  const Point fromMiddle = centreOf(space, cell) - extentOf(space) * 0.5;
  const std::optional<Port> out = space.outward(cell);
  if (out && space.has(Capability::Rings) && cell > 0)
    return fromMiddle * (1 / lengthOf(fromMiddle));
  if (out == kWest || out == kEast) return {out == kWest ? -1.0 : 1.0, 0};
  return {0, fromMiddle.y <= 0 ? -1.0 : 1.0};
}

Picture::Markers markersOf(const Pane& pane) {
  const Space& space = pane.maze().space();
  const auto centre = [&](Tally::Key key) {
    const Cell cell = pane.tally()[key];
    return cell < space.cellCount() ? std::optional(centreOf(space, cell)) : std::nullopt;
  };
  Picture::Markers markers{centre(Tally::Start), centre(Tally::Goal), centre(Tally::Head)};
  markers.robot = centre(Tally::Robot);
  for (const Cell goal : pane.goals()) {
    if (goal != pane.tally()[Tally::Goal]) markers.moreGoals.push_back(centreOf(space, goal));
  }
  if (markers.start && markers.goal) {
    markers.startArrow = arrowSide(space, pane.tally()[Tally::Start]);
    markers.goalArrow = arrowSide(space, pane.tally()[Tally::Goal]);
  }
  return markers;
}

}  // namespace

Point* Picture::Markers::of(End end) {
  if (end > End::Goal) {
    const std::size_t index = static_cast<std::size_t>(end) - 2;
    return index < moreGoals.size() ? &moreGoals[index] : nullptr;
  }
  std::optional<Point>& centre = end == End::Start ? start : goal;
  return centre ? &*centre : nullptr;
}

std::uint64_t Picture::nextRevision() {
  thread_local std::uint64_t latest = 0;
  return ++latest;
}

void Picture::clear() {
  revise();
  content_ = Blank{};
  markers_ = {};
  linework_ = {};
  due_ = painting_ = Quality::None;
}

void Picture::forgetRun() {
  tracer_ = {};
  painting_ = Quality::None;
  isFine_ = false;
}

void Picture::take(const Subject& subject, bool barelyChanged) {
  const Pane& pane = subject.timeline->pane(subject.pane);
  if (!pane.hasMaze()) return clear();
  const Space& space = pane.maze().space();
  if (shape_ != space.shape() || extent_ != extentOf(space)) clear();
  shape_ = space.shape();
  extent_ = extentOf(space);
  appearance_ = subject.timeline->scene().appearance;
  markers_ = markersOf(pane);
  if (!pane.hasSolver() && subject.lens.kind != Lens::Flood)
    markers_ = {.start = {}, .goal = {}, .head = markers_.head};
  linework_ = {};
  showsGrid_ = static_cast<bool>(pane.plan().blueprint.drawing);
  if (subject.lens.kind != Lens::None || !subject.annotations->tokens.empty() ||
      !subject.annotations->showsWorking)
    markers_.head.reset();
  if (subject.lens.kind == Lens::Tree) return takeTree(subject);

  const Box visible = subject.projection.toWorld(subject.viewport);
  const auto panes = static_cast<double>(subject.timeline->paneCount());
  const double area = std::min(visible.size.x, extent_.x) * std::min(visible.size.y, extent_.y);
  wantsMesh_ = subject.isSolid || !space.has(Capability::Regular);
  wantsCloseUp_ = wantsMesh_ || (subject.projection.smallerScale() >= kSmallestDrawnCell &&
                                 area * panes <= kCloseUpCells);
  if (wantsCloseUp_) return takeCloseUp(subject);
  // A rough one is left to finish, or a maze that never stands still would never be seen.
  if (painting_ == Quality::Fine) painting_ = Quality::None;
  due_ = barelyChanged && isFine_ ? Quality::Fine : Quality::Rough;
}

void Picture::takePlates(Point extent, std::span<const float> plates) {
  revise();
  extent_ = extent;
  auto& [numbers, count] = become<Plates>();
  count = plates.size() / Plates::kNumbersEach;
  numbers.assign(plates.begin(), plates.end());
  numbers.resize((count / Plates::kPerRow + 1) * Plates::kPerRow * Plates::kNumbersEach);
}

void Picture::takeTree(const Subject& subject) {
  auto& tree = become<Tree>();
  if (tree.layout != subject.lens.tree) revise();
  tree = {subject.lens.tree, subject.lens.progress};
  due_ = painting_ = Quality::None;
  isFine_ = appearance_.arrows = false;
  const Pane& pane = subject.timeline->pane(subject.pane);
  const auto place = [&](Tally::Key end) {
    return tree.layout->placeOf(pane.maze().space(), pane.tally()[end], tree.unfolded);
  };
  markers_ = {place(Tally::Start), place(Tally::Goal), std::nullopt};
}

PathLine Picture::pathLineOf(const Subject& subject) {
  const PathLine pathLine = tracer_.trace(subject.timeline->pane(subject.pane));
  if (subject.annotations->tintOf) return {subject.annotations->trail};
  return subject.lens.kind == Lens::None ? pathLine : PathLine{};
}

void Picture::takeCloseUp(const Subject& subject) {
  const Pane& pane = subject.timeline->pane(subject.pane);
  PathLine pathLine = pathLineOf(subject);
  const Painter painter(*subject.timeline, pane, subject.palette, subject.lens,
                        *subject.annotations);
  revise();
  painting_ = Quality::None;
  due_ = tracer_.isWhole() ? Quality::None : Quality::Fine;
  isFine_ = false;
  showsSolution_ = pathLine.kind == PathLine::Solution;
  hasNotes_ = painter.hasNotes();
  appearance_.arrows = appearance_.arrows && !subject.isSolid;
  const Box visible = subject.projection.toWorld(subject.viewport);
  const Layers layers = pane.isCarved() ? subject.layers : Layers();
  const Linework::Request request{&pane,
                                  layers,
                                  visible,
                                  subject.projection.smallerScale() / subject.pixelRatio,
                                  &subject.palette,
                                  subject.lens.spread,
                                  pane.remarks(layers.has(Layer::Faults)),
                                  &painter,
                                  pathLine};
  if (subject.makeLinework != nullptr && !subject.isSolid && request.asksForAny()) {
    linework_ = subject.makeLinework(request);
    if (pane.isAnyAngle()) pathLine = {};
  }
  if (pane.space().has(Capability::Graph)) {
    become<Lined>();
    return;
  }
  CloseUp& cells = wantsMesh_ ? become<Meshed>().cells : become<CloseUp>();
  if (wantsMesh_) {
    become<Meshed>().space = pane.isCarved() ? pane.solvedSpace() : pane.space();
    cells.gatherAll(pane.maze(), painter, pathLine);
  } else {
    cells.gather(pane.maze(), visible, painter, pathLine);
  }
  if (!appearance_.openings || !markers_.start || !markers_.goal) return;
  for (const Tally::Key end : {Tally::Start, Tally::Goal}) {
    cells.openBorder(pane.maze(), pane.tally()[end], showsSolution_ && !pane.path().empty());
  }
}

void Picture::developSome(const Subject& subject, const Deadline& deadline) {
  const Pane& pane = subject.timeline->pane(subject.pane);
  // A seek may have taken the maze away, and will bring a new picture.
  if (!pane.hasMaze() || extent_ != extentOf(pane.maze().space())) {
    due_ = painting_ = Quality::None;
    return;
  }
  tracer_.trace(pane);
  while (lacks() == Quality::Fine && !tracer_.isWhole()) {
    tracer_.traceFurther(pane.maze());
    if (deadline.passed()) return;
  }
  if (wantsCloseUp_) return takeCloseUp(subject);

  if (painting_ == Quality::None) beginOverview(subject);
  const Painter painter(*subject.timeline, pane, subject.palette, subject.lens,
                        *subject.annotations);
  if (!draft_.paintSome(pane.maze(), painter, pathLineOf(subject), subject.palette, deadline))
    return;
  std::swap(become<Overview>(), draft_);
  revise();
  isFine_ = std::exchange(painting_, Quality::None) == Quality::Fine;
}

void Picture::beginOverview(const Subject& subject) {
  const bool fine = due_ == Quality::Fine;
  painting_ = std::exchange(due_, fine ? Quality::None : Quality::Fine);
  const auto panes = static_cast<double>(subject.timeline->paneCount());
  draft_.plan(subject.timeline->pane(subject.pane).maze().space(),
              subject.projection.toWorld(subject.viewport), 1 / subject.projection.smallerScale(),
              (fine ? kFinePixels : kRoughPixels) / panes, fine ? kFineSamples : 1);
}

}  // namespace clew
