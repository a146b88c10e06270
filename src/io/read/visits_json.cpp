// Traces in JSON: lists of places, and the search traces of the Posthoc visualiser.

#include <algorithm>
#include <array>
#include <map>

#include "base/json.hpp"
#include "io/read/lines.hpp"
#include "io/read/visits.hpp"

namespace clew {
namespace {

using Entry = WrittenVisits::Entry;

constexpr std::array kVisitedNames{"visited", "expanded", "explored", "visits", "order", "trace"};
constexpr std::array kPathNames{"path", "solution", "route"};

template <typename Names>
const Json* firstFieldOf(const Json& object, const Names& names, bool mustBeList = false) {
  for (const char* name : names) {
    for (const auto& [key, value] : object.items()) {
      if (lowerCased(key) == name && (!mustBeList || value.is_array() || value.is_null()))
        return &value;
    }
  }
  return nullptr;
}

std::optional<U32> wholeIn(const Json* value) {
  const std::int64_t number =
      value == nullptr || value->is_structured() ? -1 : numberIn(textOf(*value)).value_or(-1);
  if (number < 0) return std::nullopt;
  return static_cast<U32>(std::min<std::int64_t>(number, kNoCell - 1));
}

class JsonReader {
 public:
  WrittenVisits read(const Json& document) && {
    if (const Json* events = field(document, "events"); events != nullptr && events->is_array()) {
      readEvents(*events);
    } else if (document.is_array()) {
      written_.visited = entriesOf(document);
    } else if (document.is_object()) {
      if (const Json* visited = firstFieldOf(document, kVisitedNames, true))
        written_.visited = entriesOf(*visited);
      if (const Json* path = firstFieldOf(document, kPathNames, true))
        written_.path = entriesOf(*path);
      if (document.value("coordinates", Json()) == "x,y") written_.isRowFirst = false;
    }
    return std::move(written_);
  }

 private:
  Entry entryOf(const Json& value) {
    std::optional<U32> first = wholeIn(&value);
    std::optional<U32> second = kNoCell;
    if (value.is_object()) {
      first = wholeIn(firstFieldOf(value, std::array{"x", "col", "column", "c"}));
      second = wholeIn(firstFieldOf(value, std::array{"y", "row", "r"}));
      written_.isRowFirst = false;
      if (!first && value.contains("id"))
        return entryOf(value["id"].is_object() ? Json() : value["id"]);
    } else if (value.is_array() && value.size() == 2) {
      first = wholeIn(&value[0]);
      second = wholeIn(&value[1]);
    } else if (!first && value.is_string()) {
      const std::vector<Entry> entries = visitsInText(textOf(value)).visited;
      if (entries.size() == 1) return entries[0];
    }
    if (!first || !second)
      throw InputError("trace", "The trace has " + quoted(value) + ", which is not a cell.");
    return {*first, *second};
  }

  std::vector<Entry> entriesOf(const Json& list) {
    std::vector<Entry> entries;
    entries.reserve(list.size());
    for (const Json& value : list) entries.push_back(entryOf(value));
    return entries;
  }

  /// Programs name their events freely. A node is visited when it is expanded or, if none ever is,
  /// when it is closed. The path leads back from the last solution by each node's latest parent.
  void readEvents(const Json& events) {
    struct Node {
      const Json* event = nullptr;
      std::string parent;
    };
    std::map<std::string, Node> nodes;
    std::array<std::vector<const Node*>, 2> visits;
    const Node* end = nullptr;
    for (const Json& event : events) {
      if (!event.is_object()) continue;
      const std::string type = lowerCased(textOf(event.value("type", Json(""))));
      Node& node = nodes[dumpJson(event.value("id", Json()))];
      if (node.event == nullptr || event.contains("x")) node.event = &event;
      if (const Json* parent = field(event, "pId")) node.parent = dumpJson(*parent);
      if (type.starts_with("expand") || type.starts_with("visit")) visits[0].push_back(&node);
      if (type.starts_with("clos")) visits[1].push_back(&node);
      if (type == "solution" || type == "end") end = &node;
    }
    for (const Node* node : visits[visits[0].empty() ? 1 : 0])
      written_.visited.push_back(entryOf(*node->event));
    if (end == nullptr) return;
    std::vector<Entry>& path = written_.path.emplace();
    for (const Node* node = end; node != nullptr && path.size() <= nodes.size();) {
      path.push_back(entryOf(*node->event));
      const auto parent = nodes.find(node->parent);
      node = parent == nodes.end() || &parent->second == node ? nullptr : &parent->second;
    }
    std::ranges::reverse(path);
  }

  WrittenVisits written_;
};

}  // namespace

WrittenVisits visitsInJson(std::string_view text) { return JsonReader().read(parseJson(text)); }

}  // namespace clew
