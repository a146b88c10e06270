#include "apps/cli/arguments.hpp"

#include <algorithm>

#include "base/input_error.hpp"

namespace clew {
namespace {

const Flag& findFlag(const std::string& name, std::span<const Flag> flags) {
  const auto found = std::ranges::find(flags, name, &Flag::name);
  if (found != flags.end()) return *found;
  std::vector<std::string> names;
  for (const Flag& flag : flags) names.emplace_back(flag.name);
  throw InputError("", "There is no flag " + inQuotes(name) + ". Use " + alternatives(names) + ".");
}

}  // namespace

Arguments::Arguments(std::span<const std::string> words, std::span<const Flag> flags)
    : flags_(flags) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with('-') || *word == "-") {
      operands_.push_back(*word);
      continue;
    }
    const std::size_t equals = word->find('=');
    const Flag& flag = findFlag(word->substr(0, equals), flags);
    if (equals != std::string::npos) {
      values_[flag.name] = word->substr(equals + 1);
    } else if (flag.value.empty()) {
      values_[flag.name] = "1";
    } else if (++word != words.end()) {
      values_[flag.name] = *word;
    } else {
      throw InputError("", "The flag " + std::string(flag.name) +
                               " needs a value: " + std::string(flag.value) + ".");
    }
  }
}

std::optional<std::string> Arguments::value(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

Json Arguments::appliedTo(Json scene) const {
  if (!scene.is_object()) return scene;
  if (value("--ends")) {  // Places would override the rule that was asked for.
    scene.erase("start");
    scene.erase("goal");
  }
  for (const Flag& flag : flags_) {
    const std::optional<std::string> given = value(flag.name);
    if (given && !flag.field.empty()) scene[flag.field] = *given;
  }
  return scene;
}

}  // namespace clew
