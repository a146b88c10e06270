#include "io/read/literals.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "io/read/lines.hpp"
#include "io/read/table.hpp"
#include "io/read/text_body.hpp"

namespace clew {
namespace {

constexpr std::size_t kDeepestBrackets = 64;
constexpr std::size_t kMostNames = 1000;
constexpr std::size_t kNotFound = std::string_view::npos;
constexpr std::string_view kPunctuation = " \t\r\n,;:=[](){}\"'`";

/// One pair of brackets, or the whole file.
struct Group {
  std::size_t line = 0;
  Json items = Json::array();
  Json named = Json::object();
  /// The name that the next value is to have, and the last that was given or might be.
  std::string pending = {};
  std::string lastName = {};
  std::string lastWord = {};
  bool endsInWord = false;
  /// How many items there were at each semicolon or line's end.
  std::vector<std::size_t> breaks = {};
};

class Scanner {
 public:
  explicit Scanner(std::string_view source) : text_(source) {}

  Json scan() {
    while (at_ < text_.size() && groups_.size() <= kDeepestBrackets) step();
    if (groups_.size() > kDeepestBrackets) return {};
    while (groups_.size() > 1) {
      const Json& rows = group().items;
      const auto isRow = [](const Json& item) {
        return item.is_array() ? item.size() >= 3
                               : item.is_string() && textOf(item).size() >= 5 &&
                                     !isProse({charactersOf(textOf(item)), 0});
      };
      if (std::count_if(rows.begin(), rows.end(), isRow) >= 2 && group().named.empty() &&
          hasQuotesOrBrackets_)
        refuseFile("The bracket on line " + std::to_string(group().line) +
                   " is never closed. The file may be cut off.");
      close();
    }
    return valueOf(std::move(group()), false);
  }

 private:
  Group& group() { return groups_.back(); }
  std::string_view rest() const { return text_.substr(at_); }
  void moveTo(std::size_t place) {
    place = std::min(place, text_.size());
    line_ += static_cast<std::size_t>(std::count(text_.data() + at_, text_.data() + place, '\n'));
    at_ = place;
  }
  std::size_t endOfLine() {
    if (lineEnd_ <= at_) lineEnd_ = std::min(text_.find('\n', at_), text_.size());
    return lineEnd_;
  }

  void step() {
    const char c = text_[at_];
    if (isComment())
      return moveTo(rest().starts_with("/*") ? std::min(text_.find("*/", at_), text_.size()) + 2
                                             : endOfLine());
    if (c == '"' || c == '\'' || c == '`') return readString();
    if (kPunctuation.find(c) == kNotFound) return readWord();
    moveTo(at_ + 1);
    if (c == '[' || c == '(' || c == '{') groups_.push_back({line_});
    if ((c == ']' || c == ')' || c == '}') && groups_.size() > 1) close();
    if (c == ':' || c == '=') name(c);
    if (c != '\n' && c != ';') return;
    group().lastName.clear();
    if (groups_.size() == 1) laterNames_.clear();
    if (!group().items.empty() &&
        (group().breaks.empty() || group().breaks.back() < group().items.size()))
      group().breaks.push_back(group().items.size());
  }

  /// In a row that begins and ends on this line, # is a symbol.
  bool isComment() {
    if (rest().starts_with("//") || rest().starts_with("/*")) return true;
    if (text_[at_] != '#') return false;
    const std::size_t last = text_.find_last_not_of(" \t\r,;", endOfLine() - 1);
    return group().line != line_ || std::string_view("])}").find(text_[last]) == kNotFound;
  }

  void readWord() {
    std::size_t end = text_.find_first_of(kPunctuation, at_);
    while (end != kNotFound && text_.substr(end).starts_with("::"))
      end = text_.find_first_of(kPunctuation, end + 2);
    const std::string word(plainValue(text_.substr(at_, end - at_)));
    moveTo(end);
    group().lastWord = word;
    // What is called or indexed is no value, nor is the new before it.
    if (rest().starts_with('(') || rest().starts_with('[') || rest().starts_with('{') ||
        word == "new" || word == "+")
      return;
    // Leading zeros may be a row of digits.
    const std::optional<std::int64_t> number =
        word.size() <= 4 && (word.size() == 1 || word[0] != '0') ? numberIn(word) : std::nullopt;
    Json* last = group().lastName.empty() ? nullptr : &group().named[group().lastName];
    if (number && group().pending.empty() && last != nullptr && last->is_number()) {
      *last = Json::array({*last, word});  // As in `start = 1, 2`.
    } else if (groups_.size() > 1 || !group().pending.empty()) {
      add(number ? Json(*number) : Json(word), true);
    }
  }

  void readString() {
    const std::string_view three = text_.substr(at_, 3);
    const bool isTriple = three.size() == 3 && three.find_first_not_of(three[0]) == kNotFound;
    const std::string_view quote = three.substr(0, isTriple ? 3 : 1);
    const std::size_t limit = isTriple || quote == "`" ? text_.size() : endOfLine();
    const std::size_t first = at_;
    std::string value;
    std::size_t end = at_ + quote.size();
    for (; end < limit && !text_.substr(end).starts_with(quote); ++end) {
      const bool isEscape = text_[end] == '\\' && end + 1 < limit &&
                            std::string_view("nt\\\"'\n").find(text_[end + 1]) != kNotFound;
      end += isEscape ? 1 : 0;
      const std::size_t control = isEscape ? std::string_view("nt").find(text_[end]) : kNotFound;
      value += control == kNotFound ? text_[end] : "\n\t"[control];
    }
    if (end >= limit) return moveTo(limit);
    moveTo(end + quote.size());
    hasQuotesOrBrackets_ = true;
    // Strings that follow one another with no comma are one text.
    if (joined_ != nullptr && text_.find_first_not_of(" \t\r\n+\\", joinedEnd_) == first &&
        value.size() > 2) {
      *joined_->get_ptr<std::string*>() += '\n' + value;
    } else {
      group().lastWord = value.substr(0, 100);
      joined_ = add(std::move(value), true);
    }
    joinedEnd_ = at_;
  }

  void name(char sign) {
    Group& here = group();
    // After `maze: Grid`, an equals sign is still about the maze.
    const bool isAnnotated = sign == '=' && isAfterColon_ && !here.lastName.empty();
    if (isAnnotated) here.named.erase(here.lastName);
    if (here.endsInWord && !here.items.empty()) here.items.erase(here.items.size() - 1);
    here.pending = isAnnotated ? here.lastName : here.lastWord;
    here.endsInWord = false;
    if (sign == '=' && groups_.size() == 1) takeSeveralNames();
    isAfterColon_ = sign == ':';
    joined_ = nullptr;
  }

  /// As in `start, end = (1, 1), (5, 7)`.
  void takeSeveralNames() {
    constexpr std::size_t kLongest = 100;
    const std::string_view before =
        text_.substr(at_ - std::min(at_, kLongest), std::min(at_, kLongest) - 1);
    const std::string names = replacedAll(before.substr(before.rfind('\n') + 1), " ", "");
    if (names.find(',') == kNotFound || names.find_first_of("=:;([{)]}") != kNotFound) return;
    laterNames_ = split(replacedAll(names, "\t", ""), ',');
    std::ranges::reverse(laterNames_);
    group().pending = nextName();
  }
  std::string nextName() {
    if (laterNames_.empty() || groups_.size() > 1) return "";
    std::string name = std::move(laterNames_.back());
    laterNames_.pop_back();
    return name;
  }

  Json* add(Json value, bool isWord) {
    Group& here = group();
    joined_ = nullptr;
    std::string name = std::exchange(here.pending, nextName());
    here.endsInWord = isWord && name.empty();
    if (name.empty() || here.named.size() == kMostNames)
      return &here.items.emplace_back(std::move(value));
    // A variable that is set again keeps what it had first, unless that was next to nothing.
    if (const Json* earlier = field(here.named, name);
        earlier != nullptr && earlier->is_array() && !earlier->empty())
      name += " " + std::to_string(here.named.size());
    here.lastName = name;
    return &(here.named[name] = std::move(value));
  }

  void close() {
    Group inner = std::move(group());
    groups_.pop_back();
    joined_ = nullptr;
    hasQuotesOrBrackets_ = true;
    const bool standsAlone =
        !group().pending.empty() || (groups_.size() == 1 && group().items.empty());
    if (!inner.items.empty() || !inner.named.empty())
      add(valueOf(std::move(inner), standsAlone), false);
  }

  static Json valueOf(Group closed, bool mayHaveRows) {
    Json& items = closed.items;
    if (!closed.named.empty()) {
      if (!items.empty()) closed.named[""] = std::move(items);
      return std::move(closed.named);
    }
    if (items.size() == 1) return std::move(items[0]);
    // A flat list that is set out a row to a line, or with semicolons, is a grid.
    const std::size_t width = closed.breaks.empty() ? 0 : closed.breaks[0];
    const auto isRowEnd = [&](std::size_t count) { return count % width == 0; };
    if (!mayHaveRows || width < 3 || items.size() < 2 * width || !isRowEnd(items.size()) ||
        !items[0].is_primitive() || !std::ranges::all_of(closed.breaks, isRowEnd))
      return std::move(items);
    Json rows = Json::array();
    for (std::size_t i = 0; i < items.size(); ++i) rows[i / width].push_back(std::move(items[i]));
    return rows;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  std::size_t lineEnd_ = 0;
  std::vector<Group> groups_ = std::vector<Group>(1);
  /// Those that the statement's later values are to have, last first.
  std::vector<std::string> laterNames_;
  bool isAfterColon_ = false;
  bool hasQuotesOrBrackets_ = false;
  /// The last value, if that was a string, and where in the text it ended.
  Json* joined_ = nullptr;
  std::size_t joinedEnd_ = 0;
};

}  // namespace

Json literalsIn(std::string_view source) { return Scanner(source).scan(); }

}  // namespace clew
