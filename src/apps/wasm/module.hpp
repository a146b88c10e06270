// What the engine's module has one of.
#pragma once

#include "api/page/workspace.hpp"
#include "render/pass.hpp"

namespace clew::module {

Workspace& workspace();
/// Has the canvas draw with one more pass.
void addPass(Pass::Maker make);

}  // namespace clew::module
