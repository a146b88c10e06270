#pragma once

#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "base/json.hpp"

namespace clew {

inline Json errorJson(std::string_view field, std::string_view message) {
  return {{"field", field}, {"message", message}};
}

/// Gives a request to `perform`, and answers {"result"} or {"error": {"field", "message"}}.
template <typename Perform>
std::string answer(const std::string& request, Perform perform) {
  try {
    return dumpJson({{"result", perform(parseJson(request))}});
  } catch (const InputError& error) {
    return dumpJson({{"error", errorJson(error.field(), error.what())}});
  } catch (const Json::exception& error) {
    return dumpJson({{"error", errorJson("", error.what())}});
  }
}

}  // namespace clew
