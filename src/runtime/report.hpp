// What the page and the command are told, as JSON.
#pragma once

#include "base/json.hpp"
#include "runtime/player.hpp"

namespace clew {

std::string_view nameOf(Outcome outcome);
/// A pane's outcome and length, null until there are any.
Json outcomeJson(const Pane& pane);
Json failureJson(const Pane& pane);
/// A whole number is written without a fraction.
Json numberJson(double number);
Json lengthJson(const Pane& pane);
/// What `clew solve` prints of a pane that has finished.
Json answerJson(const Pane& pane, bool withPath);
/// Those, and all of a pane's counts.
Json paneJson(const Pane& pane, const Conventions* conventions = nullptr);
/// Whether it is a cave that smoothing has shrunk until its start is on its goal.
bool hasClosedUp(const Pane& pane);

/// Playback, and each pane's counts. It is cheap enough for every frame.
Json statusJson(const Player& player);

}  // namespace clew
