#pragma once

#include "base/json.hpp"
#include "features/play/session.hpp"

namespace clew {

/// How a session that is ready stands, for the page.
Json sessionJson(const Session& session);

/// The cells of the coins, and of each enemy's lair or beat.
Json piecesJson(const Session& session);

}  // namespace clew
