// The C library's idea of a letter depends on the locale and its version, and a list must give the
// same grid everywhere. So this asks utf8proc, and only for what Unicode keeps stable.

#include "features/crossword/letters.hpp"

#include <clew_text_names.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

utf8proc_int32_t codeOf(char32_t c) { return static_cast<utf8proc_int32_t>(c); }
const utf8proc_property_t& propertiesOf(char32_t c) { return *utf8proc_get_property(codeOf(c)); }

/// Some systems save an accent apart from its letter, and both ways of writing it must cross.
std::u32string composed(std::u32string_view text) {
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(utf8Of(text).c_str())), std::free);
  if (!result) throw std::bad_alloc();
  return charactersOf(reinterpret_cast<const char*>(result.get()));
}

/// The plain characters for a typeset one, such as the 2 of H₂O or the two letters of ﬁ.
std::u32string plainCharactersOf(char32_t c) {
  const int type = propertiesOf(c).decomp_type;
  const int category = propertiesOf(c).category;
  // Some alphabets have raised letters of their own, so of those only digits are lowered.
  const bool isRaised = (type == UTF8PROC_DECOMP_TYPE_SUB || type == UTF8PROC_DECOMP_TYPE_SUPER) &&
                        category == UTF8PROC_CATEGORY_NO;
  if (!isRaised && type != UTF8PROC_DECOMP_TYPE_WIDE && category != UTF8PROC_CATEGORY_NL &&
      (c < U'ﬀ' || c > U'ﬆ'))
    return {c};
  std::array<utf8proc_int32_t, 8> parts{};
  const utf8proc_ssize_t count = utf8proc_decompose_char(
      codeOf(c), parts.data(), parts.size(),
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  return {parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(count, 0, parts.size())};
}

enum class CharacterKind : std::uint8_t { Letter, Mark, Space, Hyphen, Punctuation, Sign };

CharacterKind kindOf(char32_t c) {
  using enum CharacterKind;
  const utf8proc_property_t& properties = propertiesOf(c);
  if (isOneOf(c, U"-\u2010\u2011\u2013")) return Hyphen;
  if (isOneOf(c, U" \t\u00a0")) return Space;
  // Latin's modifier letters, such as the ʻ of Hawaiʻi, are written as apostrophes.
  const bool isApostrophe = properties.category == UTF8PROC_CATEGORY_LM && c >= 0x2b9 && c < 0x300;
  if (properties.ignorable || isApostrophe || isOneOf(c, U"'.,!?¡¿")) return Punctuation;
  switch (properties.category) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND:
    case UTF8PROC_CATEGORY_NL: return Letter;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME: return Mark;
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
    case UTF8PROC_CATEGORY_ZS: return Punctuation;
    default: return Sign;
  }
}

/// Title case, since in upper case Georgian would change its alphabet.
std::u32string capitalsOf(char32_t c, bool isTurkish) {
  if (isOneOf(c, U"ßẞ")) return U"SS";
  return {isTurkish && c == U'i' ? U'İ' : static_cast<char32_t>(utf8proc_totitle(codeOf(c)))};
}

}  // namespace

std::string Spelling::text() const {
  std::string all;
  for (const std::string& letter : letters) all += letter;
  return all;
}

Spelling spell(std::string_view answer, bool isTurkish) {
  std::u32string plain;
  for (const char32_t c : charactersOf(answer)) plain += c == 0 ? U" " : plainCharactersOf(c);

  std::vector<std::u32string> squares;
  Spelling spelling;
  std::size_t wordStart = 0;
  char gap = 0;
  for (const char32_t c : composed(plain)) {
    const CharacterKind kind = kindOf(c);
    if (kind == CharacterKind::Space || kind == CharacterKind::Hyphen)
      gap = kind == CharacterKind::Space ? ',' : '-';
    if (kind == CharacterKind::Sign || (kind == CharacterKind::Mark && squares.empty()))
      spelling.dropped += utf8Of({&c, 1});
    if (kind != CharacterKind::Letter && kind != CharacterKind::Mark) continue;
    // Unicode's graphemes leave out some of Burmese's vowel signs, but every mark belongs to its
    // letter.
    if (!squares.empty() && (kind == CharacterKind::Mark ||
                             !utf8proc_grapheme_break(codeOf(squares.back().back()), codeOf(c)))) {
      squares.back() += c;
    } else if (kind == CharacterKind::Letter) {
      if (gap != 0 && !squares.empty())
        spelling.lengths +=
            std::to_string(squares.size() - std::exchange(wordStart, squares.size())) + gap;
      gap = 0;
      for (const char32_t capital : capitalsOf(c, isTurkish)) squares.push_back({capital});
      const int direction = propertiesOf(c).bidi_class;
      spelling.isRightToLeft = spelling.isRightToLeft || direction == UTF8PROC_BIDI_CLASS_R ||
                               direction == UTF8PROC_BIDI_CLASS_AL;
    }
  }
  spelling.lengths += std::to_string(squares.size() - wordStart);
  for (const std::u32string& square : squares) spelling.letters.push_back(utf8Of(composed(square)));
  return spelling;
}

}  // namespace clew::crossword
