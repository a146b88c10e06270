#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "base/commands.hpp"
#include "features/watch/watch.hpp"

namespace clew {

/// The tabs' viewers and their commands. It starts with Watch alone, and the other features add
/// themselves. It works with no canvas, as in a Worker or a test.
class Workspace {
 public:
  /// What the commands need of a canvas. This one stands in while there is none.
  class Canvas {
   public:
    Canvas() = default;
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    virtual ~Canvas() = default;

    /// Takes the size of the shown viewer's layout.
    virtual void resize() {}
    virtual void draw() {}
    virtual void loseContext() {}
    virtual void restoreContext() {}
    /// Gives the shown viewer the pointer's events that are waiting.
    virtual void passInput() {}
  };

  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace() = default;

  void attach(Canvas& canvas) { canvas_ = &canvas; }
  Commands& commands() { return commands_; }
  /// Gives a viewer a group of commands. It is made when the first of them is sent.
  void addTab(std::string_view name, std::unique_ptr<Viewer> (*make)());
  Watch& watch();
  Viewer& shown() { return shownName_ == "watch" ? watch() : *viewers_.at(shownName_); }
  std::string_view shownName() const { return shownName_; }

 private:
  void addTabCommands(std::string_view name, Viewer& tab, CommandGroup& group);
  void addCanvasCommands(CommandGroup& group);
  void fitCanvas();

  Commands commands_;
  Canvas noCanvas_;
  Canvas* canvas_ = &noCanvas_;
  std::map<std::string_view, std::unique_ptr<Viewer>> viewers_;
  std::string_view shownName_ = "watch";
};

}  // namespace clew
