#include "features/watch/problem_editor.hpp"

#include <algorithm>

#include "base/fields.hpp"
#include "maze/edge_pen.hpp"
#include "runtime/sketches.hpp"
#include "scene/edits_text.hpp"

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
  if (watch_->scene().presentation.isSolid)
    return "To draw on a maze, turn 3D off in the View menu.";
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
  if (pen_.tool == Pen::Terrain && watch_->scene().blueprint.graph)
    return watch_->refuse("A graph's costs are those of its file. Walls close its edges.");
  const std::optional<Step> after = stepOfChange();
  Stroke& stroke = stroke_.emplace(Stroke{.before = watch_->scene(), .after = after, .at = at});
  const Timeline& timeline = watch_->timeline();
  const Pane& pane = timeline.pane(0);
  if (pane.space().has(Capability::Graph)) return move(at);
  const Sketch sketch = sketchOf(pane);
  stroke.drawing = sketch.drawing;
  stroke.ends = {sketch.start};
  stroke.ends.insert(stroke.ends.end(), pane.goals().begin(), pane.goals().end());
  for (std::size_t i = 0; after && i < timeline.paneCount(); ++i) {
    if (const Cell robot = timeline.pane(i).tally()[Tally::Robot]; robot != kNoCell)
      stroke.ends.push_back(robot);
  }
  stroke.editor.emplace(sketch).press(pen_, at);
  publish(stroke);
}

/// Holds the run still. A change has a step to itself, so this passes any that is due.
std::optional<Step> ProblemEditor::stepOfChange() {
  const Scene& scene = watch_->scene();
  const Timeline& timeline = watch_->timeline();
  Step step = timeline.step() - timeline.firstLength().value_or(0);
  if (!scene.takesChanges() || pen_.tool > Pen::Erase || step <= 0) return std::nullopt;
  for (const TimedEdits& change : scene.changes) step += change.after == step ? 1 : 0;
  watch_->player().pause();
  watch_->player().seek({Solving, step});
  watch_->finishCarving();
  return step;
}

void ProblemEditor::move(Point at) {
  if (!stroke_) return;
  Stroke& stroke = *stroke_;
  if (stroke.editor) {
    stroke.editor->move(at);
  } else {
    const Segment line{std::exchange(stroke.at, at), at};
    stroke.toEdges = combined(stroke.toEdges, editsToEdges(watch_->timeline().pane(0).maze(), line,
                                                           pen_.tool == Pen::Wall));
  }
  publish(stroke);
}

void ProblemEditor::release() {
  const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
  if (!stroke || !stroke->after || stroke->before.changes == watch_->scene().changes) return;
  watch_->finishCarving();
  watch_->player().play();
}

void ProblemEditor::cancel() {
  std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
  if (stroke)
    watch_->propose(std::move(stroke->before),
                    stroke->after ? std::optional(Moment{Solving, *stroke->after}) : std::nullopt);
}

void ProblemEditor::complain(Stroke& stroke, const std::string& message) {
  if (!std::exchange(stroke.hasComplained, true)) watch_->refuse(message);
}

Edits ProblemEditor::editsAfter(const Edits& earlier, Stroke& stroke) {
  if (!stroke.editor || !stroke.drawing) return combined(earlier, stroke.toEdges);
  Drawing drawn = stroke.editor->sketch().drawing;
  const std::size_t goals = watch_->timeline().pane(0).goals().size();
  for (std::size_t i = 0; i < stroke.ends.size(); ++i) {
    const Cell end = stroke.ends[i];
    if (drawn.isFloor(end) || !stroke.drawing->isFloor(end)) continue;
    drawn.setTile(end, stroke.drawing->tile(end));
    const std::string marker = i == 0 ? "start" : "goal";
    complain(stroke, i > goals ? "A wall cannot go on the robot."
                               : "A wall cannot go on the " + marker + ". Drag it away first.");
  }
  return withChanges(earlier, *stroke.drawing, drawn);
}

void ProblemEditor::publish(Stroke& stroke) {
  Edits edits = editsAfter(stroke.after ? Edits() : stroke.before.edits, stroke);
  if (edits.size() > kMostEdits)
    return complain(stroke, "A scene holds changes to " + withCommas(kMostEdits) +
                                " cells. For more, use the Draw tab.");
  std::vector<TimedEdits> changes = stroke.before.changes;
  if (stroke.after && !edits.empty()) {
    const std::size_t most = mostChangesTo(stroke.before.blueprint.solvedGrid());
    if (changes.size() >= most)
      return complain(stroke, "A maze of this size takes at most " + counted(most, "change") +
                                  " in mid-run. Go back to the start of the search to draw more.");
    changes.insert(std::ranges::upper_bound(changes, *stroke.after, {}, &TimedEdits::after),
                   {*stroke.after, edits});
  }
  if (stroke.after) edits = stroke.before.edits;
  if (edits == watch_->scene().edits && changes == watch_->scene().changes) return;
  Scene scene = watch_->scene().ends == stroke.before.ends && watch_->timeline().pane(0).isCarved()
                    ? withEndsFixed()
                    : watch_->scene();
  scene.edits = std::move(edits);
  scene.changes = std::move(changes);
  watch_->propose(std::move(scene),
                  stroke.after ? std::optional(Moment{Solving, *stroke.after + 1}) : std::nullopt);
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
    press(cursor_->target(Drawing(pane.solvedSpace()), pen_));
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
  const Point target = cursor_->target(Drawing(space), pen_);
  if (target != tokens.back().at) tokens.push_back({Annotations::Token::SideCursor, target});
}

}  // namespace clew
