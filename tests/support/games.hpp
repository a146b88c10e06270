#pragma once

#include <memory>
#include <string>

#include "features/play/session.hpp"

namespace clew::test {

/// Ready to play.
std::unique_ptr<Session> sessionOf(const std::string& link);
/// A link's fields for a maze written as text.
std::string fieldsOf(const std::string& maze);

void runTicks(Session& session, Tick ticks);
/// Until the player has come to rest, and any program has stopped.
void settle(Session& session);
/// Presses arrows, such as "RRDL", all at once.
void pressAll(Session& session, const std::string& arrows);

}  // namespace clew::test
