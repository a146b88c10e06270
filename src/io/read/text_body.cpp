#include "io/read/text_body.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <span>
#include <utility>

namespace clew {
namespace {

constexpr std::u32string_view kSeparators = U" \t,;\"'[](){}";
constexpr std::u32string_view kMarkerLetters = U"SEGFABOXPsegfaboxp23.*";
constexpr std::size_t kLeastRows = 3;

bool isLetter(char32_t c) {
  return ((c | 32U) >= U'a' && (c | 32U) <= U'z') || (c >= 0xc0 && c < 0x2000 && c != 0xd7) ||
         (c >= 0x3040 && c < 0xd800);
}

/// A word has three different letters, not counting those that mazes use for wall and floor.
bool isWord(std::u32string_view letters) {
  constexpr auto kValues =
      std::to_array<std::string_view>({"true", "false", "start", "end", "goal", "finish", "exit"});
  if (letters.size() <= 6 && std::ranges::count(kValues, lowerCased(utf8Of(letters))) > 0)
    return false;
  std::u32string seen;
  std::size_t weight = 0;
  for (const char32_t c : letters) {
    if (isOneOf(c, U"xXwWoO") || isOneOf(c, seen)) continue;
    seen += c;
    weight += c >= 0x3040 ? 2 : 1;
    if (weight >= 3) return true;
  }
  return false;
}

bool isProse(const Line& line) {
  const std::u32string_view text = line.text;
  for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
    for (end = first; end < text.size() && isLetter(text[end]);) ++end;
    if (end - first >= 2 && isWord(text.substr(first, end - first))) return true;
  }
  return false;
}

std::size_t bulkOf(std::span<const Line> lines) {
  std::size_t characters = 0;
  for (const Line& line : lines) characters += line.text.size();
  return characters;
}

std::span<const Line> longestWithoutProse(std::span<const Line> lines) {
  std::vector<std::span<const Line>> runs;
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end = std::find_if(first, lines.end(), isProse);
    if (end != first) runs.emplace_back(first, end);
    first = end == lines.end() ? end : end + 1;
  }
  if (runs.empty())
    refuseFile("There is no maze in this file, only words, such as " + excerptOf(lines[0].text) +
               " on line " + std::to_string(lines[0].number) + ".");
  const std::span<const Line> longest = *std::ranges::max_element(runs, {}, bulkOf);
  for (const std::span<const Line> run : runs) {
    const bool hasRows =
        run.size() >= 2 && 2 * bulkOf(run) / run.size() > bulkOf(longest) / longest.size();
    if (run.data() == longest.data() || !hasRows) continue;
    const Line& between =
        run.data() < longest.data() ? *(longest.data() - 1) : *(longest.data() + longest.size());
    refuseFile("Line " + std::to_string(between.number) + ", " + excerptOf(between.text) +
               ", has words on it, and rows of a maze on both sides. Keep one maze to a file, with "
               "no words in it.");
  }
  return longest;
}

/// The few short numbers that are all there is on a line, if that is so.
std::vector<std::uint32_t> numbersOn(const Line& line) {
  std::vector<std::uint32_t> numbers;
  std::size_t digits = 0;
  for (const char32_t c : line.text) {
    digits = isDigit(c) ? digits + 1 : 0;
    if (digits == 1) numbers.push_back(0);
    if (digits > 5 || numbers.size() > 4 || (digits == 0 && !isOneOf(c, U" \t,;x\u00d7\"")))
      return {};
    if (digits > 0) numbers.back() = numbers.back() * 10 + (c - U'0');
  }
  return numbers;
}

/// Tells a maze's rows from the odd lines at its edges, by what most lines are like.
class Likeness {
 public:
  explicit Likeness(std::span<const Line> lines) : typical_(&lines[lines.size() / 2]) {
    for (std::size_t i = 0; i < lines.size(); i += 1 + lines.size() / 256) {
      for (const char32_t c : std::u32string_view(lines[i].text).substr(0, 4096)) {
        if (isOneOf(c, kSeparators)) continue;
        ++counts_[c];
        ++total_;
      }
    }
  }

  bool isNumbers(const Line& line, bool mayBeCutOff) const {
    const std::vector<std::uint32_t> numbers = numbersOn(line);
    if (numbers.empty()) return false;
    if (!isCommon(U'0') && !isCommon(U'1')) return true;
    const bool padded =
        numbers.size() <= 2 && std::ranges::min(numbers) > 3 && isOneOf(line.text.back(), U",;");
    return !mayBeCutOff && (padded || (isShort(line) && std::ranges::max(numbers) > 1));
  }

  bool isStray(const Line& line) const {
    const auto isStrange = [&](char32_t c) {
      return !isCommon(c) && !isOneOf(c, kSeparators) && !isOneOf(c, kMarkerLetters) &&
             (c < 0x2500 || c > 0x259f);
    };
    const bool hasCommon = std::ranges::any_of(line.text, [&](char32_t c) { return isCommon(c); });
    const bool isRule = line.text.size() >= 3 && isOneOf(line.text[0], U"=~`") &&
                        line.text.find_first_not_of(line.text[0]) == std::u32string::npos &&
                        !isOneOf(line.text[0], typical_->text);
    return isRule || (std::ranges::any_of(line.text, isStrange) && (!hasCommon || isShort(line)));
  }

 private:
  bool isCommon(char32_t c) const {
    const auto found = counts_.find(c);
    return found != counts_.end() && found->second >= 3 && 25 * found->second >= total_;
  }
  bool isShort(const Line& line) const { return 5 * line.text.size() <= 3 * typical_->text.size(); }

  const Line* typical_;
  std::map<char32_t, std::size_t> counts_;
  std::size_t total_ = 0;
};

bool areAlike(const Line& one, const Line& other) {
  if (one.text.size() != other.text.size()) return false;
  std::size_t differences = 0;
  for (std::size_t i = 0; i < one.text.size(); ++i)
    differences += one.text[i] != other.text[i] ? 1U : 0U;
  return 10 * differences <= one.text.size();
}

/// A blank line between two borders parts two mazes.
void requireOneMaze(std::span<const Line> lines) {
  for (std::size_t i = kLeastRows; i + kLeastRows <= lines.size(); ++i) {
    const bool parted =
        lines[i].number - lines[i - 1].number > lines[i - 1].number - lines[i - 2].number;
    if (parted && areAlike(lines[i - 1], lines.front()) && areAlike(lines[i], lines.back()) &&
        !areAlike(lines[0], lines[1])) {
      refuseFile("A second maze begins on line " + std::to_string(lines[i].number) +
                 ". Keep one maze to a file.");
    }
  }
}

}  // namespace

Body bodyOf(Lines lines) {
  std::span<const Line> rows = longestWithoutProse(lines);
  const Likeness likeness(rows);
  Body body;
  for (; rows.size() > 1; rows = rows.subspan(1)) {
    if (likeness.isNumbers(rows.front(), false)) {
      std::ranges::copy(numbersOn(rows.front()), std::back_inserter(body.numbers));
    } else if (!likeness.isStray(rows.front())) {
      break;
    }
  }
  while (rows.size() > 1 &&
         (likeness.isNumbers(rows.back(), true) || likeness.isStray(rows.back())))
    rows = rows.first(rows.size() - 1);
  requireOneMaze(rows);

  if (rows.size() < lines.size()) {
    const std::size_t others = lines.size() - rows.size() - 1;
    const Line& first = rows.data() == lines.data() ? lines[rows.size()] : lines[0];
    body.notices.push_back("Line " + std::to_string(first.number) + ", " + excerptOf(first.text) +
                           ", " +
                           (others == 0 ? "is" : "and " + std::to_string(others) + " more are") +
                           " not part of the maze.");
  }
  const auto first = lines.begin() + (rows.data() - lines.data());
  body.lines.assign(std::make_move_iterator(first),
                    std::make_move_iterator(first + std::ssize(rows)));
  return body;
}

}  // namespace clew
