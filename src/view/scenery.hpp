// How a game looks.
#pragma once

#include "clew/play/session.hpp"
#include "clew/view/eye.hpp"

namespace clew {

/// From above. What it returns refers to the session.
Decor decorOf(const Session& session);
/// From where the player stands.
void lookAround(Eye& eye, const Session& session, const Palette& palette);

}  // namespace clew
