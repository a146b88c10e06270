// Word lists in JSON: a map from answers to clues, or a list of objects, pairs or answers.

#include <algorithm>

#include "features/crossword/list_lines.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

bool isNested(const Json& value) { return value.is_structured(); }

/// A value, or a list of values such as a word's several meanings.
bool isText(const Json& value) {
  return !value.is_object() && std::ranges::none_of(value, isNested);
}

std::string fieldFor(const Json& value) {
  std::string text;
  for (const Json& part : value) text += (text.empty() ? "" : "; ") + textOf(part);
  std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' '; }, ' ');
  return '"' + replacedAll(text, "\"", "\"\"") + "\"\t";
}

const Json* fieldNamed(const Json& object, bool (*isName)(const std::string&)) {
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
    if (isName(item.key()) && isText(*item)) return &*item;
  }
  return nullptr;
}

/// Makes a table of the lists in a document. Objects' keys become its header.
class JsonTable {
 public:
  void add(const Json& value) {  // NOLINT(misc-no-recursion)
    if (value.is_object()) return addMap(value);
    for (const Json& item : value) {
      if (isRecord(item)) {
        addRecord(item);
      } else if (item.is_object() || !isText(item)) {
        add(item);
      } else {
        std::string line;
        for (const Json& part : item) line += fieldFor(part);
        addLine(line);
      }
    }
  }

  ListLines finish() && {
    if (list_.lines.empty()) refuseFile("This JSON has no words in it.");
    if (!keys_.empty()) {
      std::string header;
      for (const std::string& key : keys_) header += fieldFor(key);
      list_.lines.insert(list_.lines.begin(), header);
      list_.header = 0;
    }
    list_.isJson = true;
    return std::move(list_);
  }

 private:
  /// One word's fields, and not a list of words with its title.
  static bool isRecord(const Json& value) {
    const Json* answer = fieldNamed(value, isAnswerName);
    if (answer != nullptr) return answer->is_primitive();
    return value.is_object() && 2 * std::ranges::count_if(value, isNested) < std::ssize(value) &&
           value.size() > 1 && std::ranges::all_of(value, isText);
  }

  void addMap(const Json& map) {  // NOLINT(misc-no-recursion)
    const Json* answers = fieldNamed(map, isAnswerName);
    const Json* clues = fieldNamed(map, isClueName);
    const bool hasAnswers = answers != nullptr && answers->is_array();
    const bool hasClues = hasAnswers && clues != nullptr && clues->size() == answers->size();
    // Beside a list, other fields are about it and not in it.
    const bool isOfClues = !hasAnswers && std::ranges::all_of(map, isText) &&
                           3 * std::ranges::count_if(map, isNested) < std::ssize(map);
    for (std::size_t i = 0; hasClues && i < answers->size(); ++i)
      addLine(fieldFor((*answers)[i]) + fieldFor(clues->is_array() ? (*clues)[i] : *clues));
    for (const auto& [key, value] : map.items()) {
      if (isOfClues) {
        addLine(fieldFor(key) + fieldFor(value));
      } else if (value.is_primitive()) {
        if (lowerCased(key) == "title" && list_.title.empty()) list_.title = textOf(value);
      } else if (isRecord(value) && fieldNamed(value, isAnswerName) != nullptr &&
                 fieldNamed(value, isClueName) != nullptr && !isAnswerName(key)) {
        addRecord(value);
      } else if (fieldNamed(value, isClueName) != nullptr &&
                 fieldNamed(value, isAnswerName) == nullptr) {
        Json record{{"answer", key}};
        record.update(value);
        addRecord(record);
      } else if (!hasClues) {
        add(value);
      }
    }
  }

  void addRecord(const Json& record) {
    std::vector<std::string> fields;
    for (const auto& [key, value] : record.items()) {
      if (!isText(value)) continue;
      const auto column = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
      if (column == kMostKeys) continue;
      if (column == keys_.size()) keys_.push_back(key);
      fields.resize(std::max(fields.size(), column + 1), "\t");
      fields[column] = fieldFor(value);
    }
    std::string line;
    for (const std::string& field : fields) line += field;
    addLine(line);
  }

  void addLine(const std::string& line) {
    if (list_.lines.size() > 4 * Plan::kMostWords) refuseTooManyWords(list_.lines.size());
    list_.lines.push_back(line);
  }

  static constexpr std::size_t kMostKeys = 100;
  ListLines list_;
  std::vector<std::string> keys_;
};

}  // namespace

std::optional<ListLines> listLinesOfJson(std::string_view text) {
  text = withoutFence(text);
  const std::size_t first = std::min(text.find_first_not_of(" \t\r\n\xef\xbb\xbf"), text.size());
  const std::size_t second = text.find_first_not_of(" \t\r\n", first + 1);
  if (second == std::string_view::npos || (text[first] != '{' && text[first] != '[') ||
      std::string_view("\"[{").find(text[second]) == std::string_view::npos)
    return std::nullopt;
  JsonTable table;
  table.add(parseJson(text));
  return std::move(table).finish();
}

}  // namespace clew::crossword
