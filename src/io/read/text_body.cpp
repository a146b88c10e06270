#include "io/read/text_body.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <span>
#include <utility>

#include "io/read/usual_symbols.hpp"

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
  const std::string word = lowerCased(utf8Of(letters.substr(0, 10)));
  if (word == "true" || usual::isIn(usual::kFloors, word) || usual::isIn(usual::kSolid, word) ||
      usual::isIn(usual::kStarts, word) || usual::isIn(usual::kGoals, word))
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

/// A row of such digits, each of them a cell's walls, may spell anything.
bool isHexadecimal(const Line& line) {
  return line.text.find_first_not_of(U"0123456789ABCDEFabcdef ") == std::u32string::npos;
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
    if (digits > 5 || numbers.size() > 6 || (digits == 0 && !isOneOf(c, U" \t,;x()\u00d7\"")))
      return {};
    if (digits > 0) numbers.back() = numbers.back() * 10 + (c - U'0');
  }
  return numbers;
}

/// Tells a maze's rows from the odd lines at its edges, by what most lines are like.
class Likeness {
 public:
  explicit Likeness(std::span<const Line> lines) : typical_(&typicalOf(lines)) {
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
    if (std::ranges::none_of(std::u32string_view(U"0123456789"),
                             [&](char32_t c) { return isCommon(c); }))
      return true;
    // Among rows of digits, it must not be written as they are.
    const bool padded =
        numbers.size() <= 2 && std::ranges::min(numbers) > 3 && isOneOf(line.text.back(), U",;");
    const bool isLarge = std::ranges::max(numbers) > 1;
    const bool isApart = numbers.size() > 1 &&
                         trimmed(typical_->text).find_first_of(kSeparators) == std::u32string::npos;
    if (isApart) return true;
    if (mayBeCutOff) return numbers.size() == 2 && isShort(line) && isLarge;
    const bool isLong = numbers.size() >= 4 && std::ranges::max(numbers) > 3 && !isCommon(U'4') &&
                        !isCommon(U'5') && numbersOn(*typical_).size() != numbers.size();
    return padded || isLong || (isShort(line) && (isLarge || numbers.size() == 2));
  }

  bool isStray(const Line& line) const {
    const auto isStrange = [&](char32_t c) {
      return !isCommon(c) && !isOneOf(c, kSeparators) && !isOneOf(c, kMarkerLetters) &&
             (c < 0x2500 || c > 0x259f);
    };
    if (isHexadecimal(line) && line.text.size() == typical_->text.size()) return false;
    const bool hasCommon = std::ranges::any_of(line.text, [&](char32_t c) { return isCommon(c); });
    const bool isRule = line.text.size() >= 3 && isOneOf(line.text[0], U"=~`") &&
                        line.text.find_first_not_of(line.text[0]) == std::u32string::npos &&
                        !isOneOf(line.text[0], typical_->text);
    return isRule || (std::ranges::any_of(line.text, isStrange) && (!hasCommon || isShort(line)));
  }

 private:
  /// One near the middle that is not a pair of numbers, which may outnumber a small maze's rows.
  static const Line& typicalOf(std::span<const Line> lines) {
    const std::array some{&lines[lines.size() / 2], &lines[lines.size() / 4],
                          &lines[lines.size() * 2 / 3]};
    return **std::ranges::find_if(some, [&](const Line* line) {
      return line == some.back() || numbersOn(*line).size() != 2;
    });
  }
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

/// Takes the ends from lines such as "Start: 3, 7", and says which lines those were.
bool takeNamedEnd(const Line& line, EndHints& hints) {
  const std::size_t colon = line.text.find_first_of(U":=(0123456789");
  const std::optional<std::size_t> end =
      colon > 20 ? std::nullopt
                 : endNamed(utf8Of(trimmed(std::u32string_view(line.text).substr(0, colon))));
  if (!end) return false;
  const std::vector<std::uint32_t> numbers = numbersOn(
      {line.text.substr(line.text[colon] == U':' || line.text[colon] == U'=' ? colon + 1 : colon),
       0});
  if (numbers.size() == 2) hints.ends[*end] = {numbers[0], numbers[1]};
  return numbers.size() == 2;
}

/// The last four of the numbers around a maze are its ends, and any before those are its size.
void takeEnds(Body& body, const std::vector<std::uint32_t>& below) {
  std::vector<std::uint32_t>& numbers = body.numbers;
  if (below.size() == 4 && numbers.size() <= 2)
    numbers.insert(numbers.end(), below.begin(), below.end());
  if (numbers.size() < 4 || numbers.size() > 6 || !body.hints.empty()) return;
  const auto ends = std::span(numbers).last(4);
  body.hints.ends = {EndHints::Pair{ends[0], ends[1]}, EndHints::Pair{ends[2], ends[3]}};
  numbers.resize(numbers.size() - 4);
}

}  // namespace

bool isProse(const Line& line) {
  const std::u32string_view text = line.text;
  if (isHexadecimal(line)) return false;
  for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
    for (end = first; end < text.size() && isLetter(text[end]);) ++end;
    const std::u32string_view word = text.substr(first, end - first);
    if (word.size() >= 2 && isWord(word)) return true;
    // Words that may be tiles are none in "Path: ..." or "S = start".
    const bool isLabel =
        text.substr(end).starts_with(U": ") || text.substr(end).starts_with(U" = ") ||
        text.substr(0, first).ends_with(U"= ") || text.substr(0, first).ends_with(U": ");
    if (isLabel && word.size() >= 3 && word[0] != word[1]) return true;
  }
  return false;
}

Body bodyOf(Lines lines) {
  Body body;
  if (lines.size() > kLeastRows)
    std::erase_if(lines, [&](const Line& line) { return takeNamedEnd(line, body.hints); });
  if (lines.empty()) refuseFile("There is no maze in this file, only a start and a goal.");
  std::span<const Line> rows = longestWithoutProse(lines);
  const Likeness likeness(rows);
  for (; rows.size() > 1; rows = rows.subspan(1)) {
    if (likeness.isNumbers(rows.front(), false)) {
      std::ranges::copy(numbersOn(rows.front()), std::back_inserter(body.numbers));
    } else if (!likeness.isStray(rows.front())) {
      break;
    }
  }
  std::vector<std::uint32_t> below;
  for (; rows.size() > 1; rows = rows.first(rows.size() - 1)) {
    // A path of compass letters may follow the ends.
    const bool isPath = rows.back().text.find_first_not_of(U"NESW") == std::u32string::npos &&
                        !numbersOn(rows[rows.size() - 2]).empty() &&
                        likeness.isNumbers(rows[rows.size() - 2], true);
    if (likeness.isNumbers(rows.back(), true)) {
      const std::vector<std::uint32_t> numbers = numbersOn(rows.back());
      if (below.size() <= 4) below.insert(below.begin(), numbers.begin(), numbers.end());
    } else if (!isPath && !likeness.isStray(rows.back())) {
      break;
    }
  }
  takeEnds(body, below);
  requireOneMaze(rows);

  if (rows.size() < lines.size()) {
    const std::size_t others = lines.size() - rows.size() - 1;
    const Line& first = rows.data() == lines.data() ? lines[rows.size()] : lines[0];
    body.notices.push_back("Line " + std::to_string(first.number) + ", " + excerptOf(first.text) +
                           ", " +
                           (others == 0 ? "is" : "and " + std::to_string(others) + " more are") +
                           (body.hints.empty() ? " not part of the maze."
                                               : " beside the maze, and may give its ends."));
  }
  const auto first = lines.begin() + (rows.data() - lines.data());
  body.lines.assign(std::make_move_iterator(first),
                    std::make_move_iterator(first + std::ssize(rows)));
  return body;
}

}  // namespace clew
