#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace clew {

struct Flag {
  std::string_view name;
  /// What its value is called in the help. Without one, the flag is a switch.
  std::string_view value;
  std::string_view help;
  /// The JSON field that it sets, if any.
  std::string_view field = {};
};

/// A command's words, checked against its flags.
class Arguments {
 public:
  Arguments(std::span<const std::string> words, std::span<const Flag> flags);

  const std::vector<std::string>& operands() const { return operands_; }
  std::optional<std::string> value(std::string_view flag) const;
  /// Lays the flags that set fields over a scene, an experiment or a crossword's plan.
  Json appliedTo(Json scene) const;

 private:
  std::span<const Flag> flags_;
  std::map<std::string_view, std::string> values_;
  std::vector<std::string> operands_;
};

}  // namespace clew
