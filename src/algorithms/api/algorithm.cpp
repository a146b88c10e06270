#include "algorithms/api/algorithm.hpp"

#include <stdexcept>
#include <string>

namespace clew {

Pick Pick::withDefaults(const Algorithm& algorithm) {
  Pick pick{&algorithm, {}};
  for (const Option& option : algorithm.options) pick.values.push_back(option.fallback);
  return pick;
}

int Pick::valueOf(const Option& option) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (algorithm->options[i].id == option.id) return values[i];
  }
  throw std::logic_error(std::string(algorithm->id) + " does not declare " +
                         std::string(option.id));
}

}  // namespace clew
