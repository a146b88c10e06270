#pragma once

#include <optional>

#include "features/watch/watch.hpp"
#include "maze/editor.hpp"
#include "maze/key_cursor.hpp"

namespace clew {

/// Draws on the maze that Watch's panes share. Each stroke becomes edits or goals in the scene.
class ProblemEditor final : Gestures::Tool {
 public:
  explicit ProblemEditor(Watch& watch) : watch_(&watch) {}

  void addCommands(CommandGroup& group);

 private:
  struct Stroke {
    Scene before;
    /// The step of solving after which it changes the maze, unless that is from the beginning.
    std::optional<Step> after;
    /// For a maze: what it was, the tiles that must stay floor, and what it is becoming.
    std::optional<Drawing> drawing = {};
    std::vector<Cell> ends = {};
    std::optional<Editor> editor = {};
    /// For a graph: where the pen is, and what it has done.
    Point at{};
    Edits toEdges = {};
    bool hasComplained = false;
  };

  /// Why the scene cannot be drawn on. Empty if it can.
  std::string obstacle() const;
  void choose(const std::optional<std::string>& tool, U32 cost);
  void useKey(const std::string& key);
  void showCursor();

  void press(Point at) override;
  void move(Point at) override;
  void release() override;
  void cancel() override;
  std::optional<Step> stepOfChange();
  /// Some edits, and then the stroke's, but for any walls on its ends.
  Edits editsAfter(const Edits& earlier, Stroke& stroke);
  void complain(Stroke& stroke, const std::string& message);
  void publish(Stroke& stroke);
  void toggleGoal(Point at);
  /// The scene with its start and goal held where they are, whatever is drawn.
  Scene withEndsFixed() const;

  Watch* watch_;
  Pen pen_;
  std::optional<Stroke> stroke_;
  std::optional<KeyCursor> cursor_;
};

}  // namespace clew
