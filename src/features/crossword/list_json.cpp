// Word lists in JSON: a map from answers to clues, or a list of objects, pairs or answers.

#include <algorithm>

#include "features/crossword/list_lines.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/lines.hpp"

namespace clew::crossword {
namespace {

std::string fieldFor(const Json& value) {
  std::string text = value.is_null() ? "" : textOf(value);
  std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' '; }, ' ');
  return '"' + replacedAll(text, "\"", "\"\"") + '"';
}

class JsonList {
 public:
  void addValue(const Json& value, const std::string& key = "") {  // NOLINT(misc-no-recursion)
    if (value.is_array()) {
      for (const Json& item : value) {
        const bool isPair = item.is_array() && std::none_of(item.begin(), item.end(), isNested);
        isPair ? addRow(item, "") : addItem(item);
      }
    } else if (hasName(value, isAnswerName) && hasName(value, isClueName)) {
      addItem(value);
    } else if (hasName(value, isClueName) && !key.empty()) {
      addRow(value, fieldFor(key) + '\t');
    } else if (value.is_object()) {
      addMap(value);
    }
  }

  ListLines list;

 private:
  static bool isNested(const Json& value) { return value.is_structured(); }
  static const Json* fieldNamed(const Json& object, bool (*isName)(const std::string&)) {
    for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
      if (isName(item.key()) && item->is_primitive()) return &*item;
    }
    return nullptr;
  }
  static bool hasName(const Json& object, bool (*isName)(const std::string&)) {
    return fieldNamed(object, isName) != nullptr;
  }

  /// Beside a list, other fields are about it and not in it.
  void addMap(const Json& map) {  // NOLINT(misc-no-recursion)
    const bool hasLists = std::any_of(map.begin(), map.end(), isNested);
    for (const auto& [key, value] : map.items()) {
      if (value.is_structured()) {
        addValue(value, key);
      } else if (!hasLists) {
        addLine(fieldFor(key) + '\t' + fieldFor(value));
      } else if (lowerCased(key) == "title" && list.title.empty()) {
        list.title = textOf(value);
      }
    }
  }

  void addItem(const Json& item) {  // NOLINT(misc-no-recursion)
    const Json* answer = fieldNamed(item, isAnswerName);
    const Json* clue = fieldNamed(item, isClueName);
    if (answer != nullptr) {
      if (list.lines.empty()) addLine("answer\tclue");
      addLine(fieldFor(*answer) + '\t' + fieldFor(clue == nullptr ? Json() : *clue));
    } else if (item.is_primitive()) {
      addLine(fieldFor(item));
    } else {
      item.is_object() && item.size() > 1 && std::none_of(item.begin(), item.end(), isNested)
          ? addRow(item, "")
          : addValue(item);
    }
  }

  void addRow(const Json& values, std::string line) {
    for (const Json& value : values) line += fieldFor(value) + '\t';
    addLine(line);
  }

  void addLine(const std::string& line) {
    if (list.lines.size() > 4 * Plan::kMostWords) refuseTooManyWords(list.lines.size());
    list.lines.push_back(line);
  }
};

}  // namespace

std::optional<ListLines> listLinesOfJson(const std::string& text) {
  const std::size_t first = std::min(text.find_first_not_of(" \t\r\n\xef\xbb\xbf"), text.size());
  const std::size_t second = std::min(text.find_first_not_of(" \t\r\n", first + 1), text.size());
  if ((text[first] != '{' && text[first] != '[') ||
      std::string_view("\"[{").find(text[second]) == std::string_view::npos)
    return std::nullopt;
  JsonList reader;
  reader.addValue(parseJson(text));
  if (reader.list.lines.empty()) refuseFile("This JSON has no words in it.");
  reader.list.isJson = true;
  return std::move(reader.list);
}

}  // namespace clew::crossword
