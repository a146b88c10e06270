#pragma once

#include <functional>

#include "base/commands.hpp"
#include "runtime/player.hpp"
#include "view/screen.hpp"

namespace clew::lesson {

/// What a lesson is shown on.
struct Watched {
  std::function<Player&()> player;
  Screen* screen;
};

void addCommands(CommandGroup& group, const Watched& watched);

}  // namespace clew::lesson
