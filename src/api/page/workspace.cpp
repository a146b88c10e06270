#include "api/page/workspace.hpp"

#include "base/input_error.hpp"
#include "features/draw/draw.hpp"
#include "features/inspect/inspector.hpp"
#include "features/play/play.hpp"
#include "view/plate_viewer.hpp"

namespace clew {

template <typename Tab>
Tab& Workspace::viewer(std::string_view name) {
  if (!viewers_.contains(name)) {
    std::unique_ptr<Tab> made;
    if constexpr (std::same_as<Tab, Watch>) {
      made = std::make_unique<Watch>(Inspector::open);
    } else {
      made = std::make_unique<Tab>();
      made->setPalette(watch().screen().theme());
    }
    viewers_[name] = std::move(made);
  }
  return static_cast<Tab&>(*viewers_[name]);
}

template <typename Tab>
void Workspace::addTab(std::string_view name) {
  commands_.addGroup(name, [this, name](CommandGroup& group) {
    Viewer& tab = viewer<Tab>(name);
    tab.addCommands(group);
    tab.onLayout = [this, name] {
      if (name == shownName_) fitCanvas();
    };
    group.add("show", [this, name] {
      shown().gestures().releaseAll();
      shownName_ = name;
      fitCanvas();
    });
  });
}

Workspace::Workspace() {
  addTab<Watch>("watch");
  addTab<Draw>("draw");
  addTab<Play>("play");
  addTab<PlateViewer>("crossword");
  commands_.addGroup("inspect", [this](CommandGroup& group) {
    Inspector::addCommands(group, [this]() -> Inspector& {
      if (watch().panel() == nullptr) throw InputError("", "The inspector is closed.");
      return static_cast<Inspector&>(*watch().panel());
    });
  });
  commands_.addGroup("lab", [this](CommandGroup& group) { lab_.addCommands(group); });
  commands_.addGroup("canvas", [this](CommandGroup& group) { addCanvasCommands(group); });
}

Watch& Workspace::watch() { return viewer<Watch>("watch"); }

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
