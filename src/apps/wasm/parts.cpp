// The parts of the module that load on first use. The build reads their names from here, and moves
// all that only one of them needs into a file of its own. The page calls each once it has that
// file.

#include "api/page/features.hpp"
#include "apps/wasm/bench_commands.hpp"
#include "apps/wasm/module.hpp"
#include "render/flat/eye_pass.hpp"
#include "render/flat/plate_pass.hpp"
#include "render/flat/stroke_pass.hpp"
#include "render/flat/tree_pass.hpp"
#include "render/mesh/mesh_pass.hpp"

#define CLEW_PART(name) extern "C" void add_##name()

namespace clew::module {

CLEW_PART(crossword) {
  addCrossword(workspace());
  addPass(makePlatePass);
}

CLEW_PART(inspect) { addInspector(workspace()); }

CLEW_PART(layers) {
  addLayers(workspace());
  addPass(makeStrokePass);
  addPass(makeTreePass);
}

CLEW_PART(play) {
  addPlay(workspace());
  addPass(makeEyePass);
}

CLEW_PART(draw) { addDraw(workspace()); }

CLEW_PART(edit) { addEditing(workspace()); }

CLEW_PART(figure) { addFigures(workspace()); }

CLEW_PART(mesh) {
  addMeshes(workspace());
  addPass(makeMeshPass);
}

CLEW_PART(own) { addOwnCode(workspace()); }

CLEW_PART(previews) { addPreviews(workspace()); }

CLEW_PART(race) { addRace(workspace()); }

CLEW_PART(files) { addFiles(workspace()); }

CLEW_PART(puzzles) { addPuzzles(workspace()); }

CLEW_PART(lab) { addLab(workspace()); }

CLEW_PART(lesson) { addLessons(workspace()); }

CLEW_PART(bench) { workspace().commands().addGroup("bench", addBenchCommands); }

}  // namespace clew::module
