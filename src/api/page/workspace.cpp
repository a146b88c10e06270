#include "api/page/workspace.hpp"

namespace clew {

Workspace::Workspace() {
  commands_.addGroup("watch",
                     [this](CommandGroup& group) { addTabCommands("watch", watch(), group); });
  commands_.addGroup("canvas", [this](CommandGroup& group) { addCanvasCommands(group); });
}

Watch& Workspace::watch() {
  if (!viewers_.contains("watch")) viewers_.emplace("watch", std::make_unique<Watch>());
  return static_cast<Watch&>(*viewers_.at("watch"));
}

void Workspace::addTab(std::string_view name, std::unique_ptr<Viewer> (*make)()) {
  commands_.addGroup(name, [this, name, make](CommandGroup& group) {
    Viewer& tab = *(viewers_[name] = make());
    tab.setPalette(watch().screen().theme());
    addTabCommands(name, tab, group);
  });
}

void Workspace::addTabCommands(std::string_view name, Viewer& tab, CommandGroup& group) {
  tab.addCommands(group);
  tab.onLayout = [this, name] {
    if (name == shownName_) fitCanvas();
  };
  group.add("show", [this, name] {
    shown().gestures().releaseAll();
    shownName_ = name;
    fitCanvas();
  });
}

void Workspace::addCanvasCommands(CommandGroup& group) {
  group.add("colourNames", [] { return Palette::kNames; });
  group.add("palette", {"colours"}, [this](const Named<"Colours">& colours) {
    const Palette palette = Palette::fromJson(colours.json);
    watch();
    for (auto& [name, tab] : viewers_) tab->setPalette(palette);
  });
  group.add("redraw", [this] { canvas_->draw(); });
  group.add("contextLost", [this] { canvas_->loseContext(); });
  group.add("contextRestored", [this] { canvas_->restoreContext(); });
  // SDL reports a cancelled touch as a lifted finger, and nothing of a mouse outside its window.
  group.add("cancelTouches", [this] {
    canvas_->passInput();
    shown().gestures().cancelAll();
  });
  group.add("dragOutside", {"x", "y"}, [this](double x, double y) {
    canvas_->passInput();
    shown().gestures().move(Gestures::kMouse, {x, y});
  });
}

void Workspace::fitCanvas() {
  // Resizing wipes the canvas, so it cannot wait for the next frame.
  shown().refresh();
  canvas_->resize();
  canvas_->draw();
}

}  // namespace clew
