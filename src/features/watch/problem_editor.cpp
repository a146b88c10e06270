#include "features/watch/problem_editor.hpp"

#include <algorithm>

#include "base/fields.hpp"
#include "runtime/sketches.hpp"

namespace clew {
namespace {

/// Each move of a stroke compares the whole maze with what it was.
constexpr std::uint64_t kLargestEdited = std::uint64_t{1024} * 1024;

}  // namespace

void ProblemEditor::addCommands(CommandGroup& group) {
  group.addQuery("obstacle", [this] { return obstacle(); });
  group.add("tool", {"tool", "cost"},
            [this](const std::optional<std::string>& tool, U32 cost) { choose(tool, cost); });
  group.add("key", {"key"}, [this](const std::string& key) { useKey(key); });
}

std::string ProblemEditor::obstacle() const {
  if (!watch_->scene().hasOneMaze())
    return "To draw on a maze, all panes must have the same generator.";
  if (watch_->timeline().pane(0).solvedSpace().cellCount() > kLargestEdited)
    return "A maze of over " + withCommas(kLargestEdited) +
           " cells can be changed only in the Draw tab.";
  return "";
}

void ProblemEditor::choose(const std::optional<std::string>& tool, U32 cost) {
  if (tool && !obstacle().empty()) throw InputError("", obstacle());
  watch_->gestures().setTool(tool ? this : nullptr);
  if (tool) {
    pen_ = {.tool = static_cast<Pen::Tool>(choiceField({{"tool", *tool}}, "tool", Pen::kTools)),
            .cost = std::clamp(cost, 1U, Costs::kDearestTerrain)};
  } else {
    cursor_.reset();
  }
  showCursor();
}

Scene ProblemEditor::withEndsFixed() const {
  Scene scene = watch_->scene();
  const Pane& pane = watch_->timeline().pane(0);
  const Space& space = pane.solvedSpace();
  Ends& ends = scene.ends;
  const Place start = space.placeOf(pane.tally()[Tally::Start]);
  const Place goal = space.placeOf(pane.tally()[Tally::Goal]);
  const bool isFixed = ends.rule == EndsRule::Corners && ends.start == start && ends.goal == goal;
  if (!isFixed) ends = {EndsRule::ByHand, start, goal};
  ends.moreGoals.clear();
  for (const Cell other : pane.goals().subspan(1)) ends.moreGoals.push_back(space.placeOf(other));
  return scene;
}

void ProblemEditor::press(Point at) {
  if (!obstacle().empty()) return watch_->refuse(obstacle());
  watch_->finishCarving();
  if (pen_.tool == Pen::Goal) return toggleGoal(at);
  const Pane& pane = watch_->timeline().pane(0);
  const Sketch sketch = sketchOf(pane);
  Stroke& stroke =
      stroke_.emplace(Stroke{watch_->scene(), sketch.drawing, {sketch.start}, Editor(sketch)});
  stroke.ends.insert(stroke.ends.end(), pane.goals().begin(), pane.goals().end());
  stroke.editor.press(pen_, at);
  publish();
}

void ProblemEditor::move(Point at) {
  if (!stroke_) return;
  stroke_->editor.move(at);
  publish();
}

void ProblemEditor::cancel() {
  if (std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt))
    watch_->propose(std::move(stroke->before));
}

void ProblemEditor::publish() {
  if (!stroke_) return;
  Stroke& stroke = *stroke_;
  const auto complain = [&](const std::string& message) {
    if (!std::exchange(stroke.hasComplained, true)) watch_->refuse(message);
  };
  Drawing drawn = stroke.editor.sketch().drawing;
  for (const Cell end : stroke.ends) {
    if (drawn.isFloor(end) || !stroke.drawing.isFloor(end)) continue;
    drawn.setTile(end, stroke.drawing.tile(end));
    complain(std::string("A wall cannot go on the ") + (end == stroke.ends[0] ? "start" : "goal") +
             ". Drag it away first.");
  }
  Edits edits = withChanges(stroke.before.edits, stroke.drawing, drawn);
  if (edits.size() > kMostEdits)
    return complain("A scene holds changes to " + withCommas(kMostEdits) +
                    " cells. For more, use the Draw tab.");
  if (edits == watch_->scene().edits) return;
  Scene scene = watch_->scene().ends == stroke.before.ends && watch_->timeline().pane(0).isCarved()
                    ? withEndsFixed()
                    : watch_->scene();
  scene.edits = std::move(edits);
  watch_->propose(std::move(scene));
}

void ProblemEditor::toggleGoal(Point at) {
  const Maze& maze = watch_->timeline().pane(0).maze();
  const Cell cell = cellUnder(maze.space(), at);
  if (cell == kNoCell) return;
  if (!maze.isOpen(cell)) return watch_->refuse("A goal cannot go on a wall.");
  const Place place = maze.space().placeOf(cell);
  Scene scene = withEndsFixed();
  Ends& ends = scene.ends;
  if (place == ends.start) return watch_->refuse("A goal cannot go on the start.");
  if (place == ends.goal) {
    if (ends.moreGoals.empty())
      return watch_->refuse("That is the only goal. Add another first, or drag it.");
    ends.rule = EndsRule::ByHand;
    ends.goal = ends.moreGoals.front();
    ends.moreGoals.erase(ends.moreGoals.begin());
  } else if (std::erase(ends.moreGoals, place) == 0) {
    if (ends.moreGoals.size() + 1 == kMaxGoals)
      return watch_->refuse("A scene has at most " + std::to_string(kMaxGoals) + " goals.");
    ends.moreGoals.push_back(place);
  }
  watch_->propose(std::move(scene));
}

void ProblemEditor::useKey(const std::string& key) {
  if (!obstacle().empty()) throw InputError("", obstacle());
  watch_->finishCarving();
  const Pane& pane = watch_->timeline().pane(0);
  if (key == "cancel") {
    cursor_.reset();
  } else if (!cursor_ || cursor_->cell() >= pane.solvedSpace().cellCount()) {
    cursor_.emplace(
        pane.tally()[Tally::Start]);  // The first key only shows where the next will act.
  } else if (key == "click") {
    press(cursor_->target(sketchOf(pane).drawing, pen_));
    release();
  } else if (key == "turn") {
    cursor_->turn(pane.solvedSpace());
  } else {
    cursor_->move(
        pane.solvedSpace(),
        static_cast<Port>(2 * readChoice(key, "", "key", {"up", "right", "down", "left"})));
    watch_->screen().keepInView(centreOf(pane.solvedSpace(), cursor_->cell()));
  }
  showCursor();
}

void ProblemEditor::showCursor() {
  std::vector<Annotations::Token>& tokens = watch_->screen().annotations().tokens;
  tokens.clear();
  watch_->screen().retake();
  const Space& space = watch_->timeline().pane(0).solvedSpace();
  if (!cursor_ || cursor_->cell() >= space.cellCount()) return;
  tokens.push_back({Annotations::Token::Cursor, centreOf(space, cursor_->cell())});
  const Point target = cursor_->target(Drawing(space.shape(), space.size()), pen_);
  if (target != tokens.back().at) tokens.push_back({Annotations::Token::SideCursor, target});
}

}  // namespace clew
