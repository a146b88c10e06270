// Reading values from JSON that a person may have typed. A link's values are all text, so numbers
// and switches are accepted in that form too.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace clew {

using Json = nlohmann::ordered_json;

/// Parses JSON, or throws an InputError that says where it is wrong.
Json parseJson(std::string_view text);
/// The library's message, without its code.
std::string causeOf(const Json::exception& error);
/// Never throws, even if some text is not valid UTF-8.
std::string dumpJson(const Json& json, int indent = -1);

/// A string as it is, and anything else as JSON.
std::string textOf(const Json& value);
/// As inQuotes().
std::string quoted(const Json& value);

/// The inverse of numberIn(), for `parts` of 1 or 10.
Json numberOf(std::int64_t value, int parts);

/// A field's value, or null if it is absent.
const Json* field(const Json& object, std::string_view name);

/// These throw an InputError that names the field and what is allowed.
int readNumber(const Json& value, std::string_view field, int least, int most, int parts = 1);
bool switchField(const Json& object, std::string_view name, bool fallback);
/// Six hexadecimal digits, with or without a '#', as 0xRRGGBB.
std::uint32_t readColour(const Json& value, std::string_view field);
std::size_t readChoice(const Json& value, std::string_view field, std::string_view noun,
                       const std::vector<std::string>& ids);

template <typename Entries>
std::vector<std::string> idsOf(const Entries& entries) {
  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const auto& entry : entries) ids.emplace_back(entry.id);
  return ids;
}

}  // namespace clew
