// Small pieces that the JSON of scenes, experiments and crosswords share.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"
#include "base/json.hpp"

namespace clew {

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Items, typename Text>
std::string commaList(const Items& items, Text textOfItem) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + std::string(textOfItem(item));
  return list;
}

/// The index of a field's value among the ids, or of the first if the field is left out.
template <std::size_t Count>
std::size_t choiceField(const Json& json, const char* name,
                        const std::array<std::string_view, Count>& ids) {
  const Json* value = field(json, name);
  return value == nullptr
             ? 0
             : readChoice(*value, name, name, std::vector<std::string>(ids.begin(), ids.end()));
}

inline std::string readText(const Json& value, const std::string& name) {
  if (value.is_structured())
    throw InputError(name, "The " + name + " must be text, not " + quoted(value) + ".");
  std::string text = textOf(value);
  if (Json::parse(dumpJson(text)) != text)
    throw InputError(name, "The " + name + " must be text in UTF-8.");
  return text;
}

inline std::string readSeed(const Json& value) { return readText(value, "seed"); }

}  // namespace clew
