// How a game looks.
#pragma once

#include "features/play/session.hpp"
#include "view/eye.hpp"

namespace clew {

/// From above. What it returns refers to the session.
Annotations annotationsOf(const Session& session);
/// From where the player stands.
void lookAround(Eye& eye, const Session& session, const Palette& palette);

}  // namespace clew
