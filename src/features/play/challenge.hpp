// A finished game as a challenge to a friend, and whether a game answers one fairly.
#pragma once

#include <optional>
#include <string>

#include "features/play/session.hpp"

namespace clew {

/// The same game with the run as its ghost, marked with any help that it had.
GameSetup challengeFrom(const Session& won);

/// The ghost's time, if it reached the goal.
std::optional<Tick> timeToBeat(const Session& session);
/// Why the game does not count against that time, or nothing if it does.
std::string obstacleToCounting(const Session& session);

}  // namespace clew
