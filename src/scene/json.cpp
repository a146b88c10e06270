#include "clew/scene/json.hpp"

#include <algorithm>
#include <charconv>

#include "clew/scene/input_error.hpp"

namespace clew {
namespace {

constexpr int kDeepestJson = 64;
constexpr std::size_t kLongestQuote = 40;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

Json parseJson(std::string_view text) {
  const auto limitDepth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > kDeepestJson) throw InputError("", "The JSON is nested more than 64 levels deep.");
    return true;
  };
  try {
    return Json::parse(text, limitDepth);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    const std::string_view cause = what.substr(what.find("] ") + 2);
    throw InputError("", "This is not valid JSON: " +
                             std::string(cause.substr(0, cause.find("; last read"))) + ".");
  }
}

std::string dumpJson(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string textOf(const Json& value) {
  return value.is_string() ? value.get<std::string>() : dumpJson(value);
}

std::string quoted(const Json& value) {
  std::string text = textOf(value);
  if (text.size() > kLongestQuote) {
    std::size_t cut = kLongestQuote;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xc0) == 0x80) --cut;
    text = text.substr(0, cut) + "...";
  }
  return '"' + text + '"';
}

std::optional<std::int64_t> numberIn(std::string_view text, int parts) {
  constexpr std::int64_t kCap = 100'000'000'000'000;
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  const std::string_view whole = text.substr(0, text.find('.'));
  const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
  if (whole.empty() && fraction.empty()) return std::nullopt;
  if (!std::ranges::all_of(whole, isDigit) || !std::ranges::all_of(fraction, isDigit)) {
    return std::nullopt;
  }
  std::int64_t value = 0;
  for (const char digit : whole) value = std::min(value * 10 + (digit - '0'), kCap);
  value *= parts;
  for (const char digit : fraction) {
    parts /= 10;
    if (parts == 0 && digit != '0') return std::nullopt;
    value += std::int64_t{parts} * (digit - '0');
  }
  return value;
}

Json numberOf(std::int64_t value, int parts) {
  if (value % parts == 0) return value / parts;
  return static_cast<double>(value) / parts;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces(1);
  for (const char c : text) {
    if (c == separator) {
      pieces.emplace_back();
    } else {
      pieces.back() += c;
    }
  }
  return pieces;
}

std::string alternatives(const std::vector<std::string>& words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? " or " : ", ";
    text += words[i];
  }
  return text;
}

std::string withCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string colourText(std::uint32_t colour) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) digits += "0123456789abcdef"[colour >> shift & 15];
  return digits;
}

const Json* field(const Json& object, std::string_view name) {
  const auto found = object.find(name);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::vector<std::uint32_t> numbersIn(const Json& value, char separator) {
  // Past any limit, yet small enough to double.
  constexpr std::int64_t kTooLarge = 1 << 29;
  std::string text = textOf(value);
  std::ranges::replace(text, 'X', 'x');
  std::vector<std::uint32_t> numbers;
  for (const std::string& piece : split(text, separator)) {
    const std::optional<std::int64_t> number = numberIn(piece);
    if (!number) return {};
    numbers.push_back(static_cast<std::uint32_t>(std::min(*number, kTooLarge)));
  }
  return numbers;
}

int readNumber(const Json& value, std::string_view field, int least, int most, int parts) {
  const std::optional<std::int64_t> number = numberIn(textOf(value), parts);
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
