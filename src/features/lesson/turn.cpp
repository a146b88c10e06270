#include "features/lesson/turn.hpp"

#include <algorithm>

namespace clew::lesson {

Rule fixedRule(const Turn& turn) {
  const std::string_view line = turn.line->text.substr(turn.line->text.find_first_not_of(' '));
  return {[only = turn.cell, line](Cell cell) {
    return cell == only ? "" : "The line “" + std::string(line) + "” leaves it no choice.";
  }};
}

int optionOf(const Pick& pick, std::string_view id) {
  const auto option = std::ranges::find(pick.algorithm->options, id, &Option::id);
  return option == pick.algorithm->options.end() ? 0 : pick.valueOf(*option);
}

}  // namespace clew::lesson
