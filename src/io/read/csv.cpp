#include "io/read/csv.hpp"

#define io \
  clew_csv  // NOLINT(readability-identifier-naming): keeps it apart from a program's own copy.
#include <csv.h>
#undef io

#include <algorithm>

#include "base/text.hpp"

namespace clew {
namespace {

/// Typed text may begin and end with quotes that are not a pair, as in "Hi" or "Bye".
bool isOneQuotation(std::string_view text) {
  return text.size() >= 2 && text.front() == '"' && text.back() == '"' &&
         replacedAll(text.substr(1, text.size() - 2), R"("")", "").find('"') == std::string::npos;
}

std::string_view withoutSpaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

template <typename Quoting>
std::vector<CsvField> fieldsBy(const std::string& line) {
  std::vector<CsvField> fields;
  for (const char* first = line.c_str();;) {
    const char* end = Quoting::find_next_column_end(first);
    const std::string_view raw(first, end);
    std::string text(withoutSpaces(raw));
    if (isOneQuotation(text)) {
      char* from = text.data();
      char* to = from + text.size();
      Quoting::unescape(from, to);
      text = std::string(withoutSpaces({from, to}));
    }
    fields.push_back({std::move(text), raw});
    if (*end == '\0') return fields;
    first = end + 1;
  }
}

template <char Separator>
std::vector<CsvField> fieldsAt(const std::string& line) {
  if (std::ranges::count(line, '"') % 2 == 1)
    return fieldsBy<clew_csv::no_quote_escape<Separator>>(line);
  return fieldsBy<clew_csv::double_quote_escape<Separator, '"'>>(line);
}

}  // namespace

std::vector<CsvField> csvFieldsOf(const std::string& line, char separator) {
  switch (separator) {
    case ';': return fieldsAt<';'>(line);
    case '\t': return fieldsAt<'\t'>(line);
    case '|': return fieldsAt<'|'>(line);
    case ':': return fieldsAt<':'>(line);
    case ' ': return fieldsAt<' '>(line);
    default: return fieldsAt<','>(line);
  }
}

}  // namespace clew
