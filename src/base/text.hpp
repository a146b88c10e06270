// Numbers and lists, as people write them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/counts.hpp"

namespace clew {

/// A decimal number as a whole number of `parts`, if it is one. Absurdly large ones are capped.
std::optional<std::int64_t> numberIn(std::string_view text, int parts = 1);
/// Whole numbers with a separator between them, or nothing if the text is not that.
std::vector<std::uint32_t> numbersIn(std::string_view text, char separator);
/// The numbers of a size: "20x20", or as the page prints them, "20 × 20" and "14 rings".
std::vector<std::uint32_t> sidesIn(const std::string& text);

std::string replacedAll(std::string_view text, std::string_view old, std::string_view with);
/// With Unicode's other spaces, which come with pasted text, made plain or dropped.
std::string withPlainSpaces(std::string text);
std::vector<std::string> split(std::string_view text, char separator);
/// "a, b or c".
std::string alternatives(const std::vector<std::string>& words);
/// "a, b and c".
std::string listed(const std::vector<std::string>& words);
/// As a message shows it: in quotes, and cut short if it is long.
std::string inQuotes(std::string text);

/// 0xRRGGBB as six hexadecimal digits.
std::string colourText(std::uint32_t colour);

}  // namespace clew
