#include "clew/solve/open_list.hpp"

namespace clew {

Option tiesOption(bool informed) {
  Option option{.id = "ties",
                .name = "Break ties for",
                .choices = {{"oldest", "the cell added first"}, {"newest", "the cell added last"}}};
  if (informed) {
    option.fallback = static_cast<int>(option.choices.size());
    option.choices.push_back({"nearest", "the cell nearest the goal"});
  }
  return option;
}

}  // namespace clew
