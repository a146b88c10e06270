// Stands in for a solver in a pane that only carves.

#include "algorithms/api/run.hpp"

namespace clew::none {
namespace {

constexpr CodeLine kPseudocode[]{{"leave the maze as it is"}};
using Line = LineOf<kPseudocode>;

Steps leave(Run& run) { co_return run.fail(Line("leave the maze"), Outcome::Undecided); }

}  // namespace

Algorithm entry() {
  return {
      .id = "none",
      .name = "No solver",
      .family = "Only the maze",
      .summary = "Leaves the maze bare, so that its texture shows.",
      .cost = "None.",
      .rival = "none",
      .guarantee = Guarantee::None,
      .since = 2,
      .pseudocode = kPseudocode,
      .run = leave,
  };
}

}  // namespace clew::none
