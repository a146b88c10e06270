// One small maze, and ways to spell and save it.
#pragma once

#include <gtest/gtest.h>

#include "io/read/lines.hpp"
#include "support/reading.hpp"

namespace clew::test {

inline constexpr const char* kBlocks =
    "#########\n"
    "#S#   # #\n"
    "# # # # #\n"
    "#   #   #\n"
    "### ### #\n"
    "#     #E#\n"
    "#########\n";

inline constexpr const char* kLines =
    "+---+---+---+---+\n"
    "| S |       |   |\n"
    "+   +   +   +   +\n"
    "|       |       |\n"
    "+---+   +---+   +\n"
    "|           | E |\n"
    "+---+---+---+---+\n";

using Swaps = std::vector<std::pair<std::string, std::string>>;

inline std::string swapped(std::string_view text, const Swaps& swaps) {
  std::string result;
  while (!text.empty()) {
    const auto swap =
        std::ranges::find_if(swaps, [&](const auto& one) { return text.starts_with(one.first); });
    result += swap == swaps.end() ? std::string(1, text[0]) : swap->second;
    text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
  }
  return result;
}

inline std::string tableOf(const std::string& between, const Swaps& more = {}) {
  Swaps swaps = more;
  for (const auto& [from, to] : Swaps{{"#", "1"}, {" ", "0"}, {"S", "S"}, {"E", "E"}})
    swaps.emplace_back(from, to);
  for (auto& swap : swaps) swap.second += between;
  return swapped(swapped(kBlocks, swaps), {{between + "\n", "\n"}});
}

inline std::string utf16Of(const std::string& text, bool bigEndian) {
  std::string bytes = bigEndian ? "\xfe\xff" : "\xff\xfe";
  const Lines lines = linesOf(text);
  for (const Line& line : lines) {
    std::u32string units;
    for (const char32_t c : line.text + U"\r\n")
      units += c < 0x10000 ? std::u32string{c}
                           : std::u32string{0xd7c0 + (c >> 10U), 0xdc00 + (c & 0x3ffU)};
    for (const char32_t c : units)
      bytes += bigEndian ? std::string{static_cast<char>(c >> 8U), static_cast<char>(c)}
                         : std::string{static_cast<char>(c), static_cast<char>(c >> 8U)};
  }
  return bytes;
}

inline std::vector<std::string> savingsOf(const std::string& text) {
  return {text,
          "\xef\xbb\xbf" + text,
          utf16Of(text, false),
          utf16Of(text, true),
          swapped(text, {{"\n", "\r\n"}}),
          swapped(text, {{"\n", "\r"}}),
          swapped(text, {{"\n", "\n\n"}}),
          text.substr(0, text.size() - 1),
          "\n\n" + text + "\n \n",
          swapped(text, {{"\n", "   \n"}}),
          "My first maze\n\n" + text + "\nDrawn in 2026\n",
          "# \u041b\u0430\u0431\u0438\u0440\u0438\u043d\u0442\n" + text,
          "Puzzle\n======\n" + text,
          "    " + swapped(text, {{"\n", "\n    "}}),
          swapped(text, {{"S", "s"}, {"E", "e"}})};
}

inline void expectAlike(const std::vector<std::string>& spellings, const Sketch& expected) {
  for (const std::string& spelling : spellings) {
    for (const std::string& saved : savingsOf(spelling)) {
      try {
        ASSERT_EQ(sketchIn(saved), expected) << saved;
      } catch (const InputError& error) {
        FAIL() << error.what() << '\n' << saved;
      }
    }
  }
}

inline std::string endsIn(const std::string& file, const Corrections& corrections = {}) {
  const Json scene = readFile(file, corrections).scene;
  return textOf(scene["start"]) + " " + textOf(scene["goal"]);
}

}  // namespace clew::test
