#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "features/draw/water_check.hpp"
#include "maze/editor.hpp"
#include "maze/key_cursor.hpp"
#include "view/viewer.hpp"

namespace clew {

/// The Draw tab. It shows its sketch as a scene at its last step, made anew after each change.
class Draw final : public Viewer, Gestures::Tool {
 public:
  Draw();

  void addCommands(CommandGroup& group) override;

  bool frame(double seconds, Point keyDirection, const Deadline& deadline) override;
  bool refresh() override { return screen().update(*timeline_, settled_); }
  bool wantsFrames() const override { return isBusy(); }
  bool hasBackgroundWork() const override;
  void workSome(const Deadline& deadline) override;
  Json recover() override;
  Json status() const override;

  const Sketch& sketch() const { return editor_.sketch(); }

 private:
  void addOutlineCommands(CommandGroup& group);
  void press(Point at) override;
  void move(Point at) override { editor_.move(at); }
  void release() override { editor_.release(); }
  void cancel() override { editor_.cancel(); }

  void begin(Sketch sketch);
  void finishOpening(Sketch opened);
  void showNewSketch();
  void open(Scene scene);
  void choosePen(const Json& request);
  void changeAll(const std::string& what);
  void useKey(const std::string& key);
  void showSketch();
  void placeTokens();
  bool isBusy() const;
  Json sceneReport() const;

  Editor editor_;
  Pen pen_;
  std::optional<KeyCursor> cursor_;
  bool diagonals_ = false;
  /// Counts the sketches that were begun, so that the page can tell a new one from a changed one.
  int serial_ = 0;
  /// The editor's revision when this sketch was begun.
  std::uint64_t firstRevision_ = 0;

  std::unique_ptr<Timeline> timeline_;
  /// True while the timeline is carving a scene that is to become the sketch.
  bool opening_ = false;
  bool settled_ = false;
  /// The editor's revision that the timeline has, if any.
  std::optional<std::uint64_t> shown_;
  bool redraw_ = false;

  bool testsWithWater_ = false;
  std::optional<WaterCheck> water_;

  /// The last that is known of the path, the water test and the outline.
  Json findings_ = Json::object();
};

}  // namespace clew
