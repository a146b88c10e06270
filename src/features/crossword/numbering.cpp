#include "features/crossword/numbering.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"

namespace clew::crossword {
namespace {

/// The last two are how Word pastes its own.
constexpr std::u32string_view kBullets = U"•●○◦▪■·➢➤\uf0b7\uf0a7";
constexpr auto kRomans = std::to_array<std::string_view>(
    {"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"});

struct Numbering {
  /// "a)" is never text. "2." and a dash are not if most lines have them. "3 sides" and "E. coli"
  /// are text, unless the lines count up.
  enum Kind : std::uint8_t { Absent, Sure, Likely, Counted };
  Kind kind = Absent;
  std::size_t length = 0;
  std::int64_t count = 0;
};

std::size_t past(std::u32string_view line, std::size_t from, std::u32string_view skipped) {
  return std::min(line.find_first_not_of(skipped, from), line.size());
}

/// `line` begins with a digit.
Numbering numberAtFront(std::u32string_view line) {
  const std::size_t digits = past(line, 0, U"0123456789");
  std::size_t sign = digits;
  for (const std::u32string_view way : {U" Across", U" Down", U"A", U"D"}) {
    if (line.substr(digits).starts_with(way)) sign = digits + way.size();
  }
  if (sign + 1 >= line.size()) return {};
  if (line[sign] == U')') return {Numbering::Sure, sign + 1};
  if ((line[sign] == U'.' || (line[sign] == U':' && sign > digits)) && !isDigit(line[sign + 1]))
    return {Numbering::Likely, sign + 1};

  // A table's first column is left to its header, and a sum keeps its first number.
  const std::u32string_view rest = line.substr(past(line, digits, U" \t-:"));
  const bool isSum =
      rest.size() < 2 || isDigit(rest[0]) || (isOneOf(rest[0], U"x×+−*/÷=") && rest[1] == U' ');
  // In "1 - one", the number is half of the entry.
  const bool isHalf =
      line.substr(digits, line.size() - rest.size() - digits) != U" " && !isOneOf(U' ', rest);
  if (rest.size() + digits == line.size() || isSum || isHalf ||
      (line[digits] == U'\t' && isOneOf(U'\t', rest)))
    return {};
  return {Numbering::Counted, line.size() - rest.size(),
          numberIn(utf8Of(line.substr(0, digits))).value_or(0)};
}

Numbering numberingAtFront(std::u32string_view line) {
  if (line.size() < 3) return {};
  if (isDigit(line[0])) return numberAtFront(line);
  if (isOneOf(line[0], kBullets) || line.starts_with(U"o\t")) return {Numbering::Sure, 1};
  if (isOneOf(line[0], U"-*–") && isOneOf(line[1], U" \t")) return {Numbering::Likely, 1};

  const std::size_t sign =
      line.substr(0, std::min<std::size_t>(5, line.size() - 1)).find_first_of(U".)");
  if (sign == std::u32string_view::npos) return {};
  const std::string label = lowerCased(utf8Of(line.substr(0, sign)));
  const auto roman = std::ranges::find(kRomans, label) - kRomans.begin();
  const bool isRoman = roman < std::ssize(kRomans);
  const bool isLetter = label.size() == 1 && label[0] >= 'a' && label[0] <= 'z';
  if (!isLetter && !isRoman) return {};
  if (line[sign] == U')') return {Numbering::Sure, sign + 1};
  if (!isOneOf(line[sign + 1], U" \t")) return {};
  return {Numbering::Counted, sign + 1, 1 + (isRoman ? roman : label[0] - 'a')};
}

Numbering numberingOf(std::u32string_view line) {
  const std::size_t first = past(line, 0, U" \t(");
  Numbering numbering = numberingAtFront(line.substr(first));
  numbering.length = past(line, first + numbering.length, U" \t");
  return numbering.length < line.size() ? numbering : Numbering{};
}

}  // namespace

std::optional<std::string> dropNumbering(Lines& lines) {
  std::vector<Numbering> numberings;
  std::size_t plain = 0;
  std::size_t counting = 0;
  std::int64_t last = 0;
  for (const Line& line : lines) {
    const Numbering& numbering = numberings.emplace_back(numberingOf(line.text));
    plain += numbering.kind == Numbering::Sure || numbering.kind == Numbering::Likely ? 1U : 0U;
    if (numbering.kind != Numbering::Counted || (counting == 0 && numbering.count != 1)) continue;
    // A crossword's own numbers rise by more than one, but stay small.
    counting +=
        numbering.count > last && numbering.count <= last + (lines.size() > 4 ? 3 : 1) ? 1U : 0U;
    last = numbering.count;
  }
  // Where answers and clues take turns, just half of the lines are numbered.
  const auto isMost = [&](std::size_t count) { return 2 * count + 1 >= lines.size(); };
  const bool countsUp = counting >= 2 && counting > plain && isMost(plain + counting);
  const bool isUsual =
      countsUp || (isMost(plain) && plain >= std::min<std::size_t>(2, lines.size()));

  std::optional<std::string> notice;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto [kind, length, count] = numberings[i];
    std::u32string& text = lines[i].text;
    const bool isSum = kind == Numbering::Likely && !isUsual && isDigit(text[length]);
    if (kind == Numbering::Absent || isSum || (kind == Numbering::Counted && !countsUp)) continue;
    if (!notice && kind != Numbering::Sure && (kind == Numbering::Counted || !isUsual))
      notice = "Numbering, such as " +
               excerptOf(trimmed(std::u32string_view(text).substr(0, length))) + " on line " +
               std::to_string(lines[i].number) + ", is left out.";
    text.erase(0, length);
  }
  return notice;
}

}  // namespace clew::crossword
