// The rules by which some courses run their searches, so that counts here match their homework.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "algorithms/api/algorithm.hpp"

namespace clew {

struct Conventions {
  /// An option and its choice, for one solver or for each that has it.
  struct Rule {
    std::string_view option;
    std::string_view choice;
    std::string_view solver = {};
  };

  std::string_view id;
  std::string_view name;
  /// Later rules override earlier ones.
  std::span<const Rule> rules;
  /// What it calls its count, and whether that includes the goal.
  std::string_view countName;
  bool countsGoal;

  Pick appliedTo(Pick solver) const;
};

std::span<const Conventions> allConventions();

}  // namespace clew
