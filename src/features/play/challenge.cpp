#include "features/play/challenge.hpp"

namespace clew {

GameSetup challengeFrom(const Session& won) {
  GameSetup setup = won.setup();
  setup.mode = GameSetup::ByHand;
  setup.firstPerson = won.ranInFirstPerson() && !won.ranFromAbove();
  setup.ghost = trailToText(won.game().trail(), won.level());
  setup.ghostsHelp = won.help();
  setup.ghostsTerms = termsOf(setup, setup.firstPerson);
  return setup;
}

std::optional<Tick> timeToBeat(const Session& session) {
  const Trail& trail = session.friendsTrail();
  if (trail.empty() || trail.back().cell != session.level().goal()) return std::nullopt;
  return trail.back().tick;
}

std::string obstacleToCounting(const Session& session) {
  const GameSetup& setup = session.setup();
  if (setup.ghostsTerms == termsOf(setup, true)) {
    const bool isAbove = !setup.firstPerson && !session.game().isWon();
    if (isAbove || session.ranFromAbove()) return "it was set in first person";
  } else if (setup.ghostsTerms != termsOf(setup, false)) {
    return "the rules have been changed";
  }
  if (setup.mode != GameSetup::ByHand) return "it is not played by hand";
  return session.help() == GameSetup::Hint ? "you have had a hint" : "";
}

}  // namespace clew
