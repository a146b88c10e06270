#include "algorithms/api/algorithm.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace clew {

Pick Pick::withDefaults(const Algorithm& algorithm) {
  Pick pick{&algorithm, {}};
  for (const Option& option : algorithm.options) pick.values.push_back(option.fallback);
  return pick;
}

int Pick::version() const {
  int version = code ? 2 : algorithm->since;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Option& option = algorithm->options[i];
    if (values[i] == option.fallback) continue;
    version = std::max(version, option.since);
    if (!option.choices.empty())
      version = std::max(version, option.choices[static_cast<std::size_t>(values[i])].since);
  }
  return version;
}

int Pick::valueOf(const Option& option) const {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (algorithm->options[i].id == option.id) return values[i];
  }
  throw std::logic_error(std::string(algorithm->id) + " does not declare " +
                         std::string(option.id));
}

}  // namespace clew
