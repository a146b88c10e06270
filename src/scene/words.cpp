#include "clew/scene/words.hpp"

#include <algorithm>

#include "clew/grid/rings.hpp"
#include "clew/scene/input_error.hpp"

namespace clew {
namespace {

constexpr std::size_t kLongestQuote = 40;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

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

std::vector<std::uint32_t> numbersIn(std::string text, char separator) {
  // Past any limit, yet small enough to double.
  constexpr std::int64_t kTooLarge = 1 << 29;
  std::ranges::replace(text, 'X', 'x');
  std::vector<std::uint32_t> numbers;
  for (const std::string& piece : split(text, separator)) {
    const std::optional<std::int64_t> number = numberIn(piece);
    if (!number) return {};
    numbers.push_back(static_cast<std::uint32_t>(std::min(*number, kTooLarge)));
  }
  return numbers;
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

std::string colourText(std::uint32_t colour) {
  std::string digits;
  for (int shift = 20; shift >= 0; shift -= 4) digits += "0123456789abcdef"[colour >> shift & 15];
  return digits;
}

std::string inQuotes(std::string text) {
  if (text.size() > kLongestQuote) {
    std::size_t cut = kLongestQuote;
    while (cut > 0 && (static_cast<unsigned char>(text[cut]) & 0xc0) == 0x80) --cut;
    text = text.substr(0, cut) + "...";
  }
  return '"' + text + '"';
}

std::string sizeText(Shape shape, Size size) {
  if (shape == Shape::Polar) return std::to_string(size.height);
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

Place placeFromText(const std::string& text, const std::string& name, Shape shape, Size size) {
  const std::vector<std::uint32_t> numbers = numbersIn(text, ',');
  const bool isPair = numbers.size() == 2;
  const std::uint32_t row = isPair ? std::min(numbers[1], size.height - 1) : size.height - 1;
  const std::uint32_t columns = shape == Shape::Polar ? Rings::lengthOf(row) : size.width;
  if (isPair && numbers[0] < columns && numbers[1] < size.height) return {numbers[0], numbers[1]};
  throw InputError(name, "The " + name + " must be x,y with x from 0 to " +
                             std::to_string(columns - 1) + " and y from 0 to " +
                             std::to_string(size.height - 1) + ", not " + inQuotes(text) + ".");
}

std::string placeText(Place place) {
  return std::to_string(place.x) + "," + std::to_string(place.y);
}

}  // namespace clew
