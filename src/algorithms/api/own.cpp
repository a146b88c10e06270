#include "algorithms/api/own.hpp"

#include "algorithms/api/run.hpp"

namespace clew::own {
namespace {

Steps wait(Run& run) { co_return run.fail(Line("end"), Outcome::Undecided); }

Algorithm entryWith(std::string_view summary, std::vector<KeyEntry> key) {
  return {.id = "own",
          .name = "Your own…",
          .family = "Your own",
          .summary = summary,
          .cost = "",
          .rival = "",
          .guarantee = Guarantee::None,
          .mayGiveUp = true,
          .since = 2,
          .key = std::move(key),
          .pseudocode = kPseudocode,
          .run = wait};
}

}  // namespace

const Algorithm& solver() {
  static const Algorithm kEntry =
      entryWith("Write a solver in JavaScript or Python, and race it.",
                {{"visited", "Visited, early to late"}, {"frontier", "Frontier"}});
  return kEntry;
}

const Algorithm& generator() {
  static const Algorithm kEntry = entryWith("Write a generator in JavaScript or Python.", {});
  return kEntry;
}

}  // namespace clew::own
