// A text's lines, whatever their ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.hpp"

namespace clew {

struct Line {
  /// Without the spaces that ended it.
  std::u32string text;
  /// From 1.
  std::size_t number;
  /// How many those spaces were, and how many lines of nothing but spaces lie just above and below.
  std::uint32_t spacesAfter = 0;
  std::uint32_t spaceLinesAbove = 0;
  std::uint32_t spaceLinesBelow = 0;
};
using Lines = std::vector<Line>;

/// The lines that are not blank. Throws an InputError for anything that is not text.
Lines linesOf(std::string_view utf8);

/// What is inside a Markdown code fence, if the text is one. Its lines keep their numbers.
std::string_view withoutFence(std::string_view text);

/// What is not UTF-8 becomes U+FFFD.
std::u32string charactersOf(std::string_view utf8);
std::string utf8Of(std::u32string_view text);
/// The lines as one UTF-8 text, each at its own line number.
std::string utf8Of(const Lines& lines);
/// In quotes, and cut short if it is long.
std::string excerptOf(std::u32string_view text);
std::string lowerCased(std::string text);
std::u32string_view trimmed(std::u32string_view text);

/// "line 4, column 7", given an index from 0.
std::string placeInText(std::size_t line, std::size_t index);

constexpr bool isDigit(char32_t c) { return c >= U'0' && c <= U'9'; }
constexpr bool isOneOf(char32_t c, std::u32string_view choices) {
  return choices.find(c) != std::u32string_view::npos;
}

[[noreturn]] inline void refuseFile(const std::string& message) {
  throw InputError("file", message);
}

}  // namespace clew
