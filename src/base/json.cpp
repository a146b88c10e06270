#include "base/json.hpp"

#include <algorithm>
#include <charconv>

#include "base/input_error.hpp"

namespace clew {
namespace {

constexpr std::size_t kDeepestJson = 64;
/// An object keeps its fields in order, so adding each takes a look at all the others.
constexpr std::size_t kMostFields = 10'000;

/// The parser can check depth too, but then takes time in the square of a list's length.
void checkNesting(std::string_view text) {
  std::vector<std::size_t> fields(1);
  bool isInString = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    isInString = isInString != (c == '"');
    i += isInString && c == '\\' ? 1 : 0;
    if (isInString) continue;
    if (c == '[' || c == '{') fields.push_back(0);
    if ((c == ']' || c == '}') && fields.size() > 1) fields.pop_back();
    if (fields.size() > kDeepestJson + 1)
      throw InputError("", "The JSON is nested more than 64 levels deep.");
    if (c == ':' && ++fields.back() > kMostFields)
      throw InputError("", "An object in the JSON has more than the limit of 10,000 fields.");
  }
}

/// Takes off what the page prints with a number, as in "1,000" and "25%".
std::string bareNumber(const Json& value) {
  std::string text = withPlainSpaces(textOf(value));
  if (text.ends_with('%')) text.pop_back();
  std::string digits = replacedAll(text, ",", "");
  const auto whole = static_cast<std::uint64_t>(numberIn(digits).value_or(0));
  return text == withCommas(whole) ? digits : text;
}

}  // namespace

Json parseJson(std::string_view text) {
  checkNesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    throw InputError("", "This is not valid JSON: " + causeOf(error) + ".");
  }
}

std::string causeOf(const Json::exception& error) {
  const std::string_view what = error.what();
  const std::string_view cause = what.substr(what.find("] ") + 2);
  return std::string(cause.substr(0, cause.find("; last read")));
}

std::string dumpJson(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string textOf(const Json& value) {
  return value.is_string() ? value.get<std::string>() : dumpJson(value);
}

std::string quoted(const Json& value) { return inQuotes(textOf(value)); }

Json numberOf(std::int64_t value, int parts) {
  if (value % parts == 0) return value / parts;
  return static_cast<double>(value) / parts;
}

const Json* field(const Json& object, std::string_view name) {
  const auto found = object.find(name);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

int readNumber(const Json& value, std::string_view field, int least, int most, int parts) {
  const std::optional<std::int64_t> number = numberIn(bareNumber(value), parts);
  if (number && *number >= least && *number <= most) return static_cast<int>(*number);
  const std::string range =
      " from " + textOf(numberOf(least, parts)) + " to " + textOf(numberOf(most, parts));
  throw InputError(field, "The value of " + std::string(field) + " must be " +
                              (parts == 1 ? "a whole number" + range
                                          : "a number" + range + " with at most one decimal") +
                              ", not " + quoted(value) + ".");
}

bool switchField(const Json& object, std::string_view name, bool fallback) {
  const Json* value = field(object, name);
  if (value == nullptr) return fallback;
  const std::string text = textOf(*value);
  if (text == "1" || text == "true") return true;
  if (text == "0" || text == "false") return false;
  throw InputError(name, "The value of " + std::string(name) +
                             " must be 1 (true) or 0 (false), not " + quoted(*value) + ".");
}

std::uint32_t readColour(const Json& value, std::string_view field) {
  const std::string text = textOf(value);
  const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
  const char* end = digits.data() + digits.size();
  std::uint32_t colour = 0;
  if (digits.size() == 6 && std::from_chars(digits.data(), end, colour, 16).ptr == end)
    return colour;
  throw InputError(field, "The colour " + std::string(field) +
                              " must be six hexadecimal digits, such as ffc83d, not " +
                              quoted(value) + ".");
}

std::size_t readChoice(const Json& value, std::string_view field, std::string_view noun,
                       const std::vector<std::string>& ids) {
  const auto found = std::ranges::find(ids, textOf(value));
  if (found != ids.end()) return static_cast<std::size_t>(found - ids.begin());
  throw InputError(field, "There is no " + std::string(noun) + " " + quoted(value) + ". Choose " +
                              alternatives(ids) + ".");
}

}  // namespace clew
