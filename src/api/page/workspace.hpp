#pragma once

#include <map>
#include <memory>
#include <string_view>

#include "base/commands.hpp"
#include "features/lab/lab.hpp"
#include "features/watch/watch.hpp"

namespace clew {

/// The tabs' viewers and the lab, with their commands. It works with no canvas, as in a Worker or a
/// test, and makes each viewer when it is first used.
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
  Watch& watch();
  Viewer& shown() { return shownName_ == "watch" ? watch() : *viewers_.at(shownName_); }
  std::string_view shownName() const { return shownName_; }

 private:
  template <typename Tab>
  Tab& viewer(std::string_view name);
  template <typename Tab>
  void addTab(std::string_view name);
  void addCanvasCommands(CommandGroup& group);
  void fitCanvas();

  Commands commands_;
  Canvas noCanvas_;
  Canvas* canvas_ = &noCanvas_;
  std::map<std::string_view, std::unique_ptr<Viewer>> viewers_;
  std::string_view shownName_ = "watch";
  Lab lab_;
};

}  // namespace clew
