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
    Drawing drawing;
    std::vector<Cell> ends;
    Editor editor;
    bool hasComplained = false;
  };

  /// Why the scene cannot be drawn on. Empty if it can.
  std::string obstacle() const;
  void choose(const std::optional<std::string>& tool, U32 cost);
  void useKey(const std::string& key);
  void showCursor();

  void press(Point at) override;
  void move(Point at) override;
  void release() override { stroke_.reset(); }
  void cancel() override;
  void publish();
  void toggleGoal(Point at);
  /// The scene with its start and goal held where they are, whatever is drawn.
  Scene withEndsFixed() const;

  Watch* watch_;
  Pen pen_;
  std::optional<Stroke> stroke_;
  std::optional<KeyCursor> cursor_;
};

}  // namespace clew
