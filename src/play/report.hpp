#pragma once

#include "clew/play/session.hpp"
#include "clew/scene/json.hpp"

namespace clew {

/// How a session that is ready stands, for the page.
Json sessionJson(const Session& session);

}  // namespace clew
