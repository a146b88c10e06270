#include "base/text.hpp"

#include <algorithm>

namespace clew {
namespace {

constexpr std::size_t kLongestQuote = 40;

bool isDigit(char c) { return c >= '0' && c <= '9'; }

std::string inSeries(const std::vector<std::string>& words, const char* beforeLast) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() ? beforeLast : ", ";
    text += words[i];
  }
  return text;
}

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

std::vector<std::uint32_t> numbersIn(std::string_view text, char separator) {
  // Past any limit, yet small enough to double.
  constexpr std::int64_t kTooLarge = 1 << 29;
  std::vector<std::uint32_t> numbers;
  for (const std::string& piece : split(text, separator)) {
    const std::optional<std::int64_t> number = numberIn(piece);
    if (!number) return {};
    numbers.push_back(static_cast<std::uint32_t>(std::min(*number, kTooLarge)));
  }
  return numbers;
}

std::vector<std::uint32_t> sidesIn(const std::string& text) {
  std::string plain = withPlainSpaces(text);
  for (const char* times : {"X", "\u00d7", "*", " by "}) plain = replacedAll(plain, times, "x");
  for (const std::string_view unit : {" rings", " ring", " cells", " tiles"}) {
    if (plain.ends_with(unit)) plain.resize(plain.size() - unit.size());
  }
  return numbersIn(plain, 'x');
}

std::string replacedAll(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

std::string withPlainSpaces(std::string text) {
  for (const char* space : {"\u00a0", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007",
                            "\u2008", "\u2009", "\u200a", "\u202f", "\u205f", "\u3000"})
    text = replacedAll(text, space, " ");
  for (const char* unseen : {"\u200b", "\u2060", "\ufeff"}) text = replacedAll(text, unseen, "");
  return text;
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

std::string alternatives(const std::vector<std::string>& words) { return inSeries(words, " or "); }

std::string listed(const std::vector<std::string>& words) { return inSeries(words, " and "); }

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

}  // namespace clew
