// The C library's idea of a letter depends on the locale and its version, and a list must give the
// same grid everywhere.

#include "features/crossword/letters.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

bool isIn(std::span<const Range> ranges, char32_t c) {
  return std::ranges::any_of(ranges,
                             [c](Range range) { return c >= range.first && c <= range.last; });
}

/// Punctuation and symbols. Whatever else lies beyond ASCII is taken for a letter.
constexpr auto kSigns = std::to_array<Range>(
    {{0, 0x2f},        {0x3a, 0x40},       {0x5b, 0x60},       {0x7b, 0xbf},     {0xd7, 0xd7},
     {0xf7, 0xf7},     {0x2b9, 0x2ff},     {0x37e, 0x37e},     {0x387, 0x387},   {0x55a, 0x55f},
     {0x5be, 0x5be},   {0x5f3, 0x61f},     {0x964, 0x965},     {0x2000, 0x2bff}, {0x2e00, 0x2e7f},
     {0x3000, 0x3004}, {0x3008, 0x303f},   {0x30fb, 0x30fb},   {0xd800, 0xf8ff}, {0xfe00, 0xfe6f},
     {0xfff0, 0xffff}, {0x1f000, 0x1ffff}, {0xe0000, 0x1fffff}});

/// These share a square with the letter before: accents, and the vowel signs of Hebrew, Arabic,
/// Devanagari and Thai.
constexpr auto kMarks = std::to_array<Range>({{0x300, 0x36f},
                                              {0x591, 0x5bd},
                                              {0x5bf, 0x5c7},
                                              {0x64b, 0x65f},
                                              {0x900, 0x903},
                                              {0x93a, 0x93c},
                                              {0x93e, 0x94f},
                                              {0xe31, 0xe31},
                                              {0xe34, 0xe3a},
                                              {0xe47, 0xe4e},
                                              {0x3099, 0x309a}});

char32_t upperOf(char32_t c) {
  constexpr std::u32string_view kOdd = U"ÿŸıIςΣάΆέΈήΉίΊόΌύΎώΏơƠưƯəƏ";
  if (const std::size_t at = kOdd.find(c); at != std::u32string_view::npos) return kOdd[at | 1U];
  constexpr auto kBy32 =
      std::to_array<Range>({{U'a', U'z'}, {0xe0, 0xfe}, {0x3b1, 0x3cb}, {0x430, 0x44f}});
  if (isIn(kBy32, c)) return c - 32;
  if (c >= 0x450 && c <= 0x45f) return c - 80;
  if (c >= 0x561 && c <= 0x586) return c - 48;
  // In these, each capital is followed by its small letter.
  constexpr auto kPairs = std::to_array<Range>({{0x100, 0x12f},
                                                {0x132, 0x137},
                                                {0x139, 0x148},
                                                {0x14a, 0x177},
                                                {0x179, 0x17e},
                                                {0x1cd, 0x1dc},
                                                {0x1f8, 0x21f},
                                                {0x460, 0x481},
                                                {0x48a, 0x4bf},
                                                {0x4d0, 0x52f},
                                                {0x1e00, 0x1e95},
                                                {0x1ea0, 0x1eff}});
  for (const Range range : kPairs) {
    if (c >= range.first && c <= range.last) return c - (c - range.first) % 2;
  }
  return c;
}

/// Adds a mark to a letter. Some systems save an accent apart from its letter, and both ways of
/// writing it must cross.
void addMark(std::u32string& letter, char32_t mark) {
  constexpr auto kComposed = std::to_array<std::u32string_view>(
      {U"\u0300AÀEÈIÌOÒUÙ", U"\u0301AÁEÉIÍOÓUÚYÝCĆNŃSŚZŹΑΆΕΈΗΉΙΊΟΌΥΎΩΏ", U"\u0302AÂEÊIÎOÔUÛWŴYŶ",
       U"\u0303AÃNÑOÕ", U"\u0304AĀEĒIĪOŌUŪ", U"\u0306AĂGĞИЙУЎ", U"\u0307EĖIİZŻ",
       U"\u0308AÄEËIÏOÖUÜYŸЕЁІЇ", U"\u030aAÅUŮ", U"\u030bOŐUŰ", U"\u030cCČDĎEĚNŇRŘSŠTŤZŽ",
       U"\u0326SȘTȚ", U"\u0327CÇSŞTŢ", U"\u0328AĄEĘ"});
  for (const std::u32string_view pairs : kComposed) {
    const std::size_t at = pairs.find(letter.back());
    if (pairs[0] != mark || at == std::u32string_view::npos || at % 2 == 0) continue;
    letter.back() = pairs[at + 1];
    return;
  }
  letter += mark;
}

}  // namespace

std::string Spelling::text() const {
  std::string all;
  for (const std::string& letter : letters) all += letter;
  return all;
}

std::u32string charactersOf(std::string_view text) {
  std::u32string characters;
  // The mark says that it is not UTF-16.
  for (const Line& line : linesOf("\xef\xbb\xbf" + std::string(text)))
    characters += (characters.empty() ? U"" : U" ") + line.text;
  return characters;
}

Spelling spell(std::string_view answer) {
  std::vector<std::u32string> letters;
  Spelling spelling;
  std::size_t wordStart = 0;
  char gap = 0;
  for (const char32_t c : charactersOf(answer)) {
    if (isOneOf(c, U" \t-\u2010\u2011\u2013")) gap = isOneOf(c, U" \t") ? ',' : '-';
    if (isIn(kSigns, c)) continue;
    if (isIn(kMarks, c)) {
      if (!letters.empty()) addMark(letters.back(), c);
      continue;
    }
    if (gap != 0 && !letters.empty()) {
      spelling.lengths += std::to_string(letters.size() - wordStart) + gap;
      wordStart = letters.size();
    }
    gap = 0;
    const bool isSharpS = isOneOf(c, U"ßẞ");
    letters.insert(letters.end(), isSharpS ? 2 : 1, {isSharpS ? U'S' : upperOf(c)});
  }
  spelling.lengths += std::to_string(letters.size() - wordStart);
  for (const std::u32string& letter : letters) spelling.letters.push_back(utf8Of(letter));
  return spelling;
}

}  // namespace clew::crossword
