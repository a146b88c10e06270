// How each feature joins a workspace. In the page, each is loaded on first use.
#pragma once

#include "api/page/workspace.hpp"

namespace clew {

void addCrossword(Workspace& workspace);
void addDraw(Workspace& workspace);
void addEditing(Workspace& workspace);
void addFigures(Workspace& workspace);
void addFiles(Workspace& workspace);
void addInspector(Workspace& workspace);
void addLab(Workspace& workspace);
void addLayers(Workspace& workspace);
void addLessons(Workspace& workspace);
void addOwnCode(Workspace& workspace);
void addPlay(Workspace& workspace);
void addMeshes(Workspace& workspace);
void addPreviews(Workspace& workspace);
void addPuzzles(Workspace& workspace);
void addRace(Workspace& workspace);

/// For the tests, and for the page's types.
struct WholeWorkspace : Workspace {
  WholeWorkspace() {
    for (const auto add :
         {addCrossword, addDraw, addEditing, addFigures, addFiles, addInspector, addLab, addLayers,
          addLessons, addMeshes, addOwnCode, addPlay, addPreviews, addPuzzles, addRace})
      add(*this);
  }
};

}  // namespace clew
