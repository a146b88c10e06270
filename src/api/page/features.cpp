#include "api/page/features.hpp"

#include "base/input_error.hpp"
#include "features/crossword/puzzle_commands.hpp"
#include "features/crossword/tab/crossword_tab.hpp"
#include "features/draw/draw.hpp"
#include "features/inspect/inspector.hpp"
#include "features/inspect/layers.hpp"
#include "features/lab/lab.hpp"
#include "features/lesson/lesson_commands.hpp"
#include "features/own/own_code.hpp"
#include "features/play/play.hpp"
#include "features/watch/figure.hpp"
#include "features/watch/previews.hpp"
#include "features/watch/problem_editor.hpp"
#include "features/watch/race.hpp"
#include "io/file_commands.hpp"
#include "space/irregular.hpp"
#include "view/mesh/solid_view.hpp"

namespace clew {
namespace {

template <typename Tab>
std::unique_ptr<Viewer> makeTab() {
  return std::make_unique<Tab>();
}

/// For a feature that draws nothing.
template <typename Feature>
void addCommandsOf(Workspace& workspace, std::string_view name) {
  workspace.commands().addGroup(name, [feature = std::make_shared<Feature>()](CommandGroup& group) {
    feature->addCommands(group);
  });
}

}  // namespace

void addCrossword(Workspace& workspace) {
  workspace.addTab("crossword", makeTab<crossword::CrosswordTab>);
}

void addDraw(Workspace& workspace) {
  linkIrregularShapes();
  workspace.addTab("draw", makeTab<Draw>);
}

void addPlay(Workspace& workspace) {
  linkIrregularShapes();
  workspace.addTab("play", makeTab<Play>);
}

void addFiles(Workspace& workspace) {
  linkIrregularShapes();
  addCommandsOf<FileCommands>(workspace, "files");
}

void addPuzzles(Workspace& workspace) {
  workspace.commands().addGroup("puzzles", crossword::addPuzzleCommands);
}

void addLab(Workspace& workspace) {
  linkIrregularShapes();
  addCommandsOf<Lab>(workspace, "lab");
}

void addEditing(Workspace& workspace) {
  workspace.commands().addGroup(
      "edit", [&workspace, editor = std::shared_ptr<ProblemEditor>()](CommandGroup& group) mutable {
        editor = std::make_shared<ProblemEditor>(workspace.watch());
        editor->addCommands(group);
      });
}

void addOwnCode(Workspace& workspace) {
  const auto timeline = [&workspace]() -> const Timeline& { return workspace.watch().timeline(); };
  workspace.commands().addGroup("own", [own = std::make_shared<OwnCode>(timeline)](
                                           CommandGroup& group) { own->addCommands(group); });
}

void addLessons(Workspace& workspace) {
  linkIrregularShapes();
  workspace.commands().addGroup("lesson", [&workspace](CommandGroup& group) {
    Watch& watch = workspace.watch();
    watch.tellOfRedraws();
    lesson::addCommands(group, {[&watch]() -> Player& { return watch.player(); }, &watch.screen()});
  });
}

void addFigures(Workspace& workspace) {
  workspace.commands().addGroup(
      "figure", [&workspace](CommandGroup& group) { addFigureCommands(group, workspace.watch()); });
}

void addMeshes(Workspace& workspace) {
  linkIrregularShapes();

  workspace.commands().addGroup("mesh", [&workspace](CommandGroup& group) {
    group.add("begin",
              [&workspace] { workspace.watch().screen().setSolid(std::make_unique<SolidView>()); });
  });
}

void addPreviews(Workspace& workspace) {
  workspace.commands().addGroup("previews", [&workspace](CommandGroup& group) {
    addPreviewCommands(group, workspace.watch().screen());
  });
}

void addRace(Workspace& workspace) {
  workspace.commands().addGroup(
      "race", [&workspace](CommandGroup& group) { addRaceCommands(group, workspace.watch()); });
}

void addLayers(Workspace& workspace) {
  workspace.commands().addGroup("layers", [&workspace](CommandGroup& group) {
    group.add("begin", [&workspace] { workspace.watch().screen().drawLayersBy(drawLayers); });
  });
}

void addInspector(Workspace& workspace) {
  workspace.commands().addGroup("inspect", [&workspace](CommandGroup& group) {
    Watch& watch = workspace.watch();
    group.add("open", {"open"},
              [&watch](bool open) { watch.setPanel(open ? Inspector::open : nullptr); });
    Inspector::addCommands(group, [&watch]() -> Inspector& {
      if (watch.panel() == nullptr) throw InputError("", "The inspector is closed.");
      return static_cast<Inspector&>(*watch.panel());
    });
  });
}

}  // namespace clew
