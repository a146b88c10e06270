#include <algorithm>

#include "base/fields.hpp"
#include "base/input_error.hpp"
#include "base/packing.hpp"
#include "features/crossword/builder.hpp"
#include "features/crossword/letters.hpp"
#include "features/crossword/plan.hpp"
#include "io/read/lines.hpp"
#include "scene/link.hpp"

namespace clew::crossword {
namespace {

constexpr std::size_t kLongestList = Plan::kMostWords * 8 * Plan::kLongestClue;

/// On one line, and without the control characters that no export can hold.
std::string plainTextOf(const Json& value) {
  std::string text = value.is_null() ? "" : textOf(value);
  std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' '; }, ' ');
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

std::vector<Entry> entriesFromJson(const Json& rows) {
  if (!rows.is_array())
    throw InputError("entries", "The entries must be a list of [answer, clue].");
  if (rows.size() > Plan::kMostWords) refuseTooManyWords(rows.size());
  std::vector<Entry> entries;
  for (const Json& row : rows) {
    if (!row.is_array() || row.size() != 2)
      throw InputError("entries", "Each entry must be [answer, clue].");
    const Entry& entry = entries.emplace_back(Entry{plainTextOf(row[0]), plainTextOf(row[1])});
    if (spell(entry.answer).letters.size() > Plan::kLongestWord ||
        entry.answer.size() > Plan::kLongestClue) {
      throw InputError("entries", "The answer " + inQuotes(entry.answer) +
                                      " is longer than the limit of " +
                                      std::to_string(Plan::kLongestWord) + " letters.");
    }
    if (charactersOf(entry.clue).size() > Plan::kLongestClue) {
      throw InputError("entries", "The clue for " + inQuotes(entry.answer) +
                                      " is longer than the limit of " +
                                      withCommas(Plan::kLongestClue) + " characters.");
    }
  }
  return entries;
}

std::vector<const Builder*> buildersFromText(const std::string& text) {
  std::vector<const Builder*> chosen;
  for (const std::string& id : split(text, ','))
    chosen.push_back(&builders()[readChoice(id, "build", "builder", idsOf(builders()))]);
  if (chosen.empty() || chosen.size() > 2)
    throw InputError("build", "Choose one builder, or two to compare.");
  return chosen;
}

}  // namespace

Plan planFromJson(const Json& json) {
  if (const Json* version = field(json, "v");
      version != nullptr && readNumber(*version, "v", 1, 1'000'000) > 2)
    throw InputError("v", "This crossword is from a newer version of Clew.");
  Plan plan;
  if (const Json* rows = field(json, "entries")) {
    plan.entries = entriesFromJson(*rows);
  } else if (const Json* packed = field(json, "words")) {
    plan.entries = entriesFromJson(
        parseJson(Unpacker(textOf(*packed), "word list").rest(kLongestList, "is too long")));
  }
  if (const Json* title = field(json, "title")) plan.title = plainTextOf(*title);
  if (const Json* seed = field(json, "seed")) plan.seed = readSeed(*seed);
  const auto read = [&](const char* name, int& number, int least, int most) {
    const Json* value = field(json, name);
    if (value != nullptr && !textOf(*value).empty()) number = readNumber(*value, name, least, most);
  };
  read("count", plan.count, 0, Plan::kMostWords);
  read("width", plan.width, 0, Plan::kLongestSide);
  read("height", plan.height, 0, Plan::kLongestSide);
  read("effort", plan.effort, 1, Plan::kMostEffort);
  plan.isTurkish = switchField(json, "turkish", false);
  const Json* build = field(json, "build");
  plan.builders = buildersFromText(build != nullptr ? textOf(*build) : "backtracking");
  return plan;
}

Json planToJson(const Plan& plan) {
  Json entries = Json::array();
  for (const Entry& entry : plan.entries)
    entries.push_back(Json::array({entry.answer, entry.clue}));
  int version = plan.isTurkish ? 2 : 1;
  for (const Builder* builder : plan.builders) version = std::max(version, builder->since);
  Json json{{"v", version},
            {"seed", plan.seed},
            {"title", plan.title},
            {"count", plan.count},
            {"width", plan.width},
            {"height", plan.height},
            {"effort", plan.effort},
            {"build", commaList(plan.builders, [](const Builder* builder) { return builder->id; })},
            {"entries", entries}};
  if (plan.isTurkish) json["turkish"] = true;
  return json;
}

std::string planToLink(const Plan& plan) {
  const Json usual = planToJson(planFromJson(Json::object()));
  const Json all = planToJson(plan);
  Json fields{{"tab", "crossword"}};
  for (const auto& [name, value] : all.items()) {
    if (name == "v" || name == "seed" || (name != "entries" && value != usual.value(name, Json())))
      fields[name] = value;
  }
  fields["words"] = packBytes(dumpJson(all["entries"]), Repeats::Many);
  return fieldsToLink(fields);
}

}  // namespace clew::crossword
