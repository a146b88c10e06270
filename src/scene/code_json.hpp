// The field `code`: a list in JSON, which a link packs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "algorithms/api/code.hpp"
#include "base/json.hpp"

namespace clew {

using CodeList = std::vector<SharedCode>;

/// Throws an InputError that blames a field if there is code, and the maze is too large for it.
void requireRoomForCode(const SharedCode& code, std::uint64_t cells, std::string_view blamed);

/// From an object that may have the field. Code that is the same as some that is still in use is
/// that very Code, with its traces.
CodeList codeIn(const Json& json);
Json codeToJson(const CodeList& list);
/// Nothing, if it is too long for a link.
std::optional<std::string> packedCode(const CodeList& list);

}  // namespace clew
