// Small pieces that the JSON of scenes, experiments and crosswords share.
#pragma once

#include <optional>
#include <string>

#include "clew/scene/input_error.hpp"
#include "clew/scene/json.hpp"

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

inline std::string readSeed(const Json& value) {
  if (value.is_structured())
    throw InputError("seed", "The seed must be text, not " + quoted(value) + ".");
  std::string seed = textOf(value);
  if (Json::parse(dumpJson(seed)) != seed)
    throw InputError("seed", "The seed must be text in UTF-8.");
  return seed;
}

}  // namespace clew
