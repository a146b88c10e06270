#include "scene/conventions.hpp"

#include <algorithm>

namespace clew {
namespace {

using Rule = Conventions::Rule;

// docs/algorithms.md gives each rule's source.
constexpr Rule kPacman[]{{"order", "udrl"},
                         {"test", "take"},
                         {"ties", "oldest"},
                         {"push", "forwards"},
                         {"waiting", "again"}};
constexpr Rule kAima[]{{"order", "udlr"},    {"test", "take"},     {"test", "add", "bfs"},
                       {"ties", "leftmost"}, {"push", "forwards"}, {"waiting", "left"}};
constexpr Rule kCs50[]{{"order", "udlr"},
                       {"test", "take"},
                       {"ties", "oldest"},
                       {"push", "forwards"},
                       {"waiting", "left"}};

constexpr std::array kConventions{
    Conventions{"pacman", "Berkeley's Pacman", kPacman, "expanded", false},
    Conventions{"aima", "Russell and Norvig (AIMA)", kAima, "expanded", false},
    Conventions{"cs50", "Harvard's CS50 AI", kCs50, "explored", true},
};

}  // namespace

Pick Conventions::appliedTo(Pick solver) const {
  const std::vector<Option>& options = solver.algorithm->options;
  for (const Rule& rule : rules) {
    const auto option = std::ranges::find(options, rule.option, &Option::id);
    if (option == options.end() || (!rule.solver.empty() && rule.solver != solver.algorithm->id))
      continue;
    const auto choice = std::ranges::find(option->choices, rule.choice, &Option::Choice::id);
    solver.values[static_cast<std::size_t>(option - options.begin())] =
        static_cast<int>(choice - option->choices.begin());
  }
  return solver;
}

std::span<const Conventions> allConventions() { return kConventions; }

}  // namespace clew
