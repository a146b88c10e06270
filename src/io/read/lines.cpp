#include "io/read/lines.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostLines = std::size_t{1} << 20;
constexpr std::size_t kLongestExcerpt = 30;
constexpr char32_t kEndOfFile = 0x1a;

/// The character at the front of some UTF-8, which it then drops, if there is a valid one.
std::optional<char32_t> takeUtf8(std::string_view& bytes) {
  const auto first = static_cast<std::uint8_t>(bytes.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(first));
  const std::size_t length = std::max<std::size_t>(ones, 1);
  if (ones == 1 || ones > 4 || length > bytes.size()) return std::nullopt;
  char32_t c = first & (0x7fU >> ones);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    c = c << 6U | (static_cast<char32_t>(byte) & 0x3fU);
  }
  bytes.remove_prefix(length);
  return c;
}

/// A space for any other kind, and ASCII for its full-width forms.
char32_t plainFormOf(char32_t c) {
  if (c == U'\u00a0' || c == U'\u3000') return U' ';
  return c > 0xff00 && c < 0xff5f ? c - 0xff00 + U' ' : c;
}

/// It differs from Latin-1 in these 32, which hold the dashes and curly quotes.
char32_t fromWindows1252(char32_t byte) {
  constexpr std::u32string_view kUpper = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return byte >= 0x80 && byte < 0xa0 ? kUpper[byte - 0x80] : byte;
}

enum class Encoding : std::uint8_t { Bytes, LittleUtf16, BigUtf16 };

Encoding encodingOf(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return Encoding::LittleUtf16;
  if (bytes.starts_with("\xfe\xff")) return Encoding::BigUtf16;
  // Without a mark, UTF-16 shows itself by a line end, and by zeros in every other byte.
  std::array<std::size_t, 2> zeros{};
  const std::string_view sample = bytes.substr(0, 4096);
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == 0 ? 1U : 0U;
  if (bytes.size() % 2 != 0 || (zeros[0] == 0) == (zeros[1] == 0)) return Encoding::Bytes;
  return zeros[0] == 0 ? Encoding::LittleUtf16 : Encoding::BigUtf16;
}

char32_t takeCharacter(std::string_view& bytes, Encoding encoding) {
  const auto takeByte = [&]() -> char32_t {
    if (bytes.empty()) refuseFile("The file is cut off in the middle of a character.");
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
  };
  if (encoding == Encoding::Bytes) {
    const std::optional<char32_t> c = takeUtf8(bytes);
    return c ? *c : fromWindows1252(takeByte());
  }
  const auto takeUnit = [&] {
    const char32_t first = takeByte();
    return encoding == Encoding::BigUtf16 ? first << 8U | takeByte() : first | takeByte() << 8U;
  };
  const char32_t unit = takeUnit();
  return unit >> 10U == 0x36 ? 0x10000 + ((unit & 0x3ffU) << 10U | (takeUnit() & 0x3ffU)) : unit;
}

}  // namespace

Lines linesOf(std::string_view bytes) {
  const Encoding encoding = encodingOf(bytes);
  Lines lines;
  Line line{{}, 1};
  const auto endLine = [&] {
    line.text.erase(line.text.find_last_not_of(U" \t") + 1);
    if (!line.text.empty()) lines.push_back(line);
    if (lines.size() > kMostLines)
      refuseFile("The file has more than the limit of " + withCommas(kMostLines) + " lines.");
    line.text.clear();
    ++line.number;
  };
  for (char32_t before = 0, c = 0; !bytes.empty(); before = c) {
    c = takeCharacter(bytes, encoding);
    if (c == kEndOfFile && bytes.size() <= 2) break;
    if (c == U'\r' || (c == U'\n' && before != U'\r')) {
      endLine();
    } else if (c < U' ' && !isOneOf(c, U"\t\n\f")) {
      refuseFile("This is a binary file, and not one that Clew reads: " +
                 placeInText(line.number, line.text.size()) + " is not text.");
    } else if (c < 0x80 ? c != U'\n' && c != U'\f' : !isOneOf(c, U"\ufeff\ufe0f\u200b")) {
      line.text += plainFormOf(c);
    }
  }
  endLine();
  return lines;
}

std::string utf8Of(std::u32string_view text) {
  std::string bytes;
  for (const char32_t c : text) {
    const unsigned more = (c >= 0x80 ? 1U : 0U) + (c >= 0x800 ? 1U : 0U) + (c >= 0x10000 ? 1U : 0U);
    bytes += static_cast<char>(more == 0 ? c : 0xff80U >> more | c >> (6 * more));
    for (unsigned i = more; i-- > 0;) bytes += static_cast<char>(0x80U | (c >> (6 * i) & 0x3fU));
  }
  return bytes;
}

std::string utf8Of(const Lines& lines) {
  std::string text;
  std::size_t number = 1;
  for (const Line& line : lines) {
    text.append(line.number - std::exchange(number, line.number), '\n');
    text += utf8Of(line.text);
  }
  return text;
}

std::string excerptOf(std::u32string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(U" \t"), text.size()));
  return '"' + utf8Of(text.substr(0, kLongestExcerpt)) +
         (text.size() > kLongestExcerpt ? "...\"" : "\"");
}

std::string lowerCased(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

std::string placeInText(std::size_t line, std::size_t index) {
  return "line " + std::to_string(line) + ", column " + std::to_string(index + 1);
}

}  // namespace clew
