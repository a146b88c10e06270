#include "io/read/lines.hpp"

#include <clew_text_names.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostLines = std::size_t{1} << 20;
constexpr std::size_t kLongestExcerpt = 30;
constexpr char32_t kEndOfFile = 0x1a;

/// The character at the front of a text, which it then drops.
char32_t takeCharacter(std::string_view& utf8) {
  utf8proc_int32_t c = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &c);
  utf8.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return length > 0 ? static_cast<char32_t>(c) : U'\ufffd';
}

/// A space for any other kind, and ASCII for its full-width forms.
char32_t plainFormOf(char32_t c) {
  if (c < 0x80) return c;
  if (isOneOf(c, U"\u00a0\u2009\u202f\u3000")) return U' ';
  return c > 0xff00 && c < 0xff5f ? c - 0xff00 + U' ' : c;
}

/// Keeps a line unless it is blank, and makes it ready to be the next.
void endLine(Line& line, Lines& lines) {
  const std::size_t length = line.text.find_last_not_of(U" \t") + 1;
  line.spacesAfter = static_cast<std::uint32_t>(line.text.size() - length);
  line.text.resize(length);
  if (length > 0) {
    lines.push_back(line);
  } else if (line.spacesAfter > 0 && !lines.empty() &&
             lines.back().number + lines.back().spaceLinesBelow + 1 == line.number) {
    ++lines.back().spaceLinesBelow;
  }
  if (lines.size() > kMostLines)
    refuseFile("The file has more than the limit of " + withCommas(kMostLines) + " lines.");
  line.spaceLinesAbove = length == 0 && line.spacesAfter > 0 ? line.spaceLinesAbove + 1 : 0;
  line.text.clear();
  ++line.number;
}

}  // namespace

Lines linesOf(std::string_view utf8) {
  Lines lines;
  Line line{{}, 1};
  for (char32_t before = 0, c = 0; !utf8.empty(); before = c) {
    c = takeCharacter(utf8);
    if (c == kEndOfFile && utf8.size() <= 2) break;
    // The last two are a word processor's line breaks.
    if ((c == U'\n' && before != U'\r') || c == U'\r' || c == U'\v' || c == U'\u2028') {
      endLine(line, lines);
    } else if (c < U' ' && !isOneOf(c, U"\t\n\f")) {
      refuseFile("This is a binary file, and not one that Clew reads: " +
                 placeInText(line.number, line.text.size()) + " is not text." +
                 (c == 0 ? " If it is UTF-16, give that as its encoding." : ""));
    } else if (c < 0x80 ? c != U'\n' && c != U'\f' : !isOneOf(c, U"\ufeff\ufe0f\u200b")) {
      line.text += plainFormOf(c);
    }
  }
  endLine(line, lines);
  return lines;
}

std::string_view withoutFence(std::string_view text) {
  const std::size_t open = text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
  if (open == std::string_view::npos || !text.substr(open).starts_with("```")) return text;
  text.remove_prefix(std::min(text.find_first_of("\r\n", open), text.size()));
  return text.substr(0, text.rfind("```"));
}

std::u32string charactersOf(std::string_view utf8) {
  std::u32string characters;
  while (!utf8.empty()) characters += takeCharacter(utf8);
  return characters;
}

std::string utf8Of(std::u32string_view text) {
  std::string utf8;
  utf8.reserve(text.size());
  for (const char32_t c : text) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length =
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(c), bytes.data());
    for (std::size_t i = 0; std::cmp_less(i, length); ++i) utf8 += static_cast<char>(bytes[i]);
  }
  return utf8;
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

std::u32string_view trimmed(std::u32string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(U" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(U" \t") + 1);
}

std::string placeInText(std::size_t line, std::size_t index) {
  return "line " + std::to_string(line) + ", column " + std::to_string(index + 1);
}

}  // namespace clew
