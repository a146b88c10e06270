#include "io/read/line_art.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>

#include "io/read/legend.hpp"
#include "space/compass.hpp"

namespace clew {
namespace {

constexpr PortSet kLevel{kEast, kWest};
constexpr PortSet kUpright{kNorth, kSouth};

/// The ways in which a character's lines leave it.
PortSet armsOf(char32_t c) {
  if (c == U'-' || c == U'=' || c == U'\u2014' || c == U'\u2013') return kLevel;
  if (c == U'|') return kUpright;
  // For each character of the Box Drawing block, a digit: north 1, east 2, south 4 and west 8.
  constexpr std::string_view kArms =
      "aa55aa55aa556666"
      "cccc333399997777"
      "7777ddddddddeeee"
      "eeeebbbbbbbbffff"
      "ffffffffffffaa55"
      "a5666ccc33399977"
      "7dddeeebbbfff6c9"
      "300081248124a5a5";
  if (c < 0x2500 || c >= 0x2500 + kArms.size()) return {};
  const char digit = kArms[c - 0x2500];
  const auto bits = static_cast<unsigned>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
  PortSet arms;
  for (const Direction dir : kOrthogonal) arms.addIf((bits >> indexOf(dir) / 2 & 1U) != 0, dir);
  return arms;
}

bool has(char32_t c, PortSet any) { return !(armsOf(c) & any).empty(); }
bool hasLevel(const Line& line) {
  return std::ranges::any_of(line.text, [](char32_t c) { return has(c, kLevel); });
}

class Art {
 public:
  explicit Art(const Lines& lines) {
    // A rule under a title has no corner, and a label no line at all.
    const auto isWallRow = [](const Line& line) {
      return std::ranges::count(line.text, U'+') >= 2 ||
             (hasLevel(line) &&
              line.text.find_first_not_of(U" -=\u2500\u2550") != std::u32string::npos);
    };
    const auto first = std::ranges::find_if(lines, isWallRow);
    if (first == lines.end())
      refuseFile("Line " + std::to_string(lines[0].number) +
                 " should be the maze's top wall, with a post at each corner.");
    for (const char32_t c : first->text) {
      if (post_ == 0 && isOneOf(c, U"+o.*#")) post_ = c;
    }
    for (auto line = first; line != lines.end(); ++line) {
      // A row of cells with no walls at all is a blank line.
      if (post_ != 0 && !rows_.empty() && isCornerRow(*rows_.back()) && isCornerRow(*line) &&
          line->number > rows_.back()->number + 1)
        rows_.push_back(&blank_);
      if (isCornerRow(*line) ||
          std::ranges::any_of(line->text, [](char32_t c) { return has(c, kUpright); }) ||
          line + 1 != lines.end())
        rows_.push_back(&*line);
    }
    measure();
  }

  ParsedMaze trace() const {
    const std::size_t columns = (right_ - left_) / across_;
    const std::size_t rows = (rows_.size() - 1) / down_;
    ParsedMaze parsed(2 * columns + 1, 2 * rows + 1, true);
    for (std::size_t y = 0; y <= rows; ++y) {
      for (std::size_t x = 0; x <= columns; ++x) {
        const std::size_t column = left_ + x * across_;
        const std::size_t row = y * down_;
        parsed.setRock(2 * x, 2 * y, true);
        if (x < columns) {
          const bool joined = has(at(column, row), {kEast}) && has(at(column + 1, row), {kWest});
          parsed.setRock(2 * x + 1, 2 * y,
                         across_ == 1 ? joined : has(at(column + across_ / 2, row), kLevel));
        }
        if (y < rows) {
          const bool joined = has(at(column, row), {kSouth}) && has(at(column, row + 1), {kNorth});
          parsed.setRock(2 * x, 2 * y + 1,
                         down_ == 1 ? joined : has(at(column, row + down_ / 2), kUpright));
        }
      }
    }
    markLetters(parsed, letters(columns, rows));
    parsed.source = post_ == U'o' ? "a micromouse file" : "text with lines for walls";
    if (isMicromouse(parsed)) parsed.usualEnds = ParsedMaze::Micromouse;
    return parsed;
  }

 private:
  /// Its border is whole, and it has round posts, or a contest's size and a room at its centre.
  bool isMicromouse(const ParsedMaze& parsed) const {
    const auto [width, height] = parsed.size;
    for (std::size_t i = 1; i < std::max(width, height); i += 2) {
      if (i < width && (!parsed.isRock(i, 0) || !parsed.isRock(i, height - 1))) return false;
      if (i < height && (!parsed.isRock(0, i) || !parsed.isRock(width - 1, i))) return false;
    }
    const std::size_t middle = width / 2;
    return post_ == U'o' ||
           (width == height && (middle == 16 || middle == 32) &&
            !parsed.isRock(middle - 1, middle) && !parsed.isRock(middle + 1, middle) &&
            !parsed.isRock(middle, middle - 1) && !parsed.isRock(middle, middle + 1));
  }
  char32_t at(std::size_t column, std::size_t row) const {
    return column < rows_[row]->text.size() ? rows_[row]->text[column] : U' ';
  }
  /// An o may also be the start, and a dot a solution, but those lie between pipes.
  bool isCornerRow(const Line& line) const {
    const auto posts = post_ == 0 ? 0 : std::ranges::count(line.text, post_);
    return hasLevel(line) ||
           (posts >= 2 && (post_ == U'+' ? !isOneOf(U'|', line.text) ||
                                               line.text[line.text.find_first_not_of(U' ')] == post_
                                         : !isOneOf(U'|', line.text)));
  }

  template <typename Visit>
  void forEachUpright(Visit visit) const {
    for (const Line* line : rows_) {
      const bool corners = isCornerRow(*line);
      for (std::size_t column = 0; column < line->text.size(); ++column) {
        if (has(line->text[column], kUpright) || (corners && line->text[column] == post_))
          visit(*line, column);
      }
    }
  }

  void measure() {
    forEachUpright([&](const Line& /*line*/, std::size_t column) {
      left_ = std::min(left_, column);
      right_ = std::max(right_, column);
    });
    forEachUpright([&](const Line& line, std::size_t column) {
      across_ = std::gcd(across_, column - left_);
      if (across_ == 1 && post_ != 0)
        refuseFile("The wall at " + placeInText(line.number, column) +
                   " is not in line with the others.");
    });
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (!isCornerRow(*rows_[row])) continue;
      down_ = std::gcd(down_, row);
      if (down_ == 1 && post_ != 0)
        refuseFile("Line " + std::to_string(rows_[row]->number) +
                   " has posts, where a row of cells should be. A line may be missing.");
    }
    const Line& last = *rows_.back();
    if (across_ == 0 || down_ == 0 || !isCornerRow(last) ||
        last.text.size() + 2 * across_ <= right_) {
      refuseFile("The maze stops on line " + std::to_string(last.number) +
                 ", before its bottom wall is whole. The file may be cut off.");
    }
  }

  std::vector<Letter> letters(std::size_t columns, std::size_t rows) const {
    std::vector<Letter> found;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const Line& line = *rows_[row];
      for (std::size_t column = 0; column < line.text.size(); ++column) {
        const char32_t c = line.text[column];
        if (!isMarkerLetter(c) || (c == post_ && row % down_ == 0)) continue;
        const std::size_t x = std::min((std::max(column, left_) - left_) / across_, columns - 1);
        const std::size_t y = std::min(row / down_, rows - 1);
        found.push_back(
            {c,
             {static_cast<std::uint32_t>(2 * x + 1), static_cast<std::uint32_t>(2 * y + 1)},
             placeInText(line.number, column)});
      }
    }
    return found;
  }

  Line blank_{};
  std::vector<const Line*> rows_;
  /// The character at each corner, or 0 in box drawing.
  char32_t post_ = 0;
  std::size_t left_ = std::numeric_limits<std::size_t>::max();
  std::size_t right_ = 0;
  /// Characters and lines from one corner to the next.
  std::size_t across_ = 0;
  std::size_t down_ = 0;
};

}  // namespace

bool isMarkerLetter(char32_t c) { return isOneOf(c, U"SEGFABOXPsegfaboxp"); }

void markLetters(ParsedMaze& parsed, const std::vector<Letter>& letters) {
  std::map<char32_t, LegendRow> rows;
  for (const Letter& letter : letters)
    ++rows.try_emplace(letter.letter, LegendRow{{utf8Of({&letter.letter, 1})}, 0, {}})
          .first->second.count;
  std::vector<LegendRow*> all;
  all.reserve(rows.size());
  for (auto& [letter, row] : rows) all.push_back(&row);
  findMarkers(all);
  for (const Letter& letter : letters) {
    const LegendRow& row = rows.at(letter.letter);
    if (row.role.kind != SymbolRole::Floor)
      (row.role.kind == SymbolRole::Start ? parsed.starts : parsed.goals)
          .push_back({letter.tile, row.symbol.name, letter.where});
  }
}

bool isLineArt(const Lines& lines) {
  std::size_t art = 0;
  std::size_t others = 0;
  bool hasUpright = false;
  for (const Line& line : lines) {
    for (const char32_t c : line.text) {
      hasUpright = hasUpright || has(c, kUpright) || c == U'+';
      art += armsOf(c).empty() ? 0U : 1U;
      others += armsOf(c).empty() && !isOneOf(c, U" +o.*") ? 1U : 0U;
    }
  }
  return hasUpright && art > others && std::ranges::any_of(lines, hasLevel);
}

ParsedMaze traceLineArt(const Lines& lines) { return Art(lines).trace(); }

}  // namespace clew
