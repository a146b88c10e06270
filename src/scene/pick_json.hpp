// An algorithm with options is `astar:weight=3` in links and flags, and that or
// {"id": "astar", "options": {"weight": 3}} in JSON.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "algorithms/api/algorithm.hpp"
#include "base/json.hpp"

namespace clew {

/// One of the two parts that an algorithm can play in a pane.
struct Role {
  std::string_view field;
  std::string_view noun;
  std::span<const Algorithm> registry;
  /// What the id `own` is, and the code that it may run.
  const Algorithm* own;
  std::span<const SharedCode> code;
};

Role generatorRole(bool hasDrawing = false, std::span<const SharedCode> code = {});
Role solverRole(bool mayBeNone = false, std::span<const SharedCode> code = {});

Pick pickFromJson(const Json& entry, const Role& role, Shape shape);
/// Leaves out the options that have their default value.
Json pickToJson(const Pick& pick);
std::string spelling(const Pick& pick);

}  // namespace clew
