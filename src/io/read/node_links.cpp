// Node-link JSON. It is read as a stream, which is quick and tells where each node and edge is.

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "base/json.hpp"
#include "base/text.hpp"
#include "io/read/graph_files.hpp"
#include "io/read/lines.hpp"

namespace clew {
namespace {

/// What the fields of a node or an edge can mean.
enum Meaning : std::uint8_t {
  Id,
  Label,
  X,
  Y,
  CentreX,
  CentreY,
  Longitude,
  Latitude,
  Position,
  Estimate,
  Source,
  Target,
  Cost,
  Value,
  Directed,
  Undirected,
  Unknown
};

Meaning meaningOfKey(const std::string& key) {
  using Key = std::pair<std::string_view, Meaning>;
  static constexpr auto kMeanings = std::to_array<Key>({{"id", Id},
                                                        {"key", Id},
                                                        {"label", Label},
                                                        {"name", Label},
                                                        {"x", X},
                                                        {"y", Y},
                                                        {"cx", CentreX},
                                                        {"cy", CentreY},
                                                        {"lon", Longitude},
                                                        {"lng", Longitude},
                                                        {"longitude", Longitude},
                                                        {"lat", Latitude},
                                                        {"latitude", Latitude},
                                                        {"pos", Position},
                                                        {"position", Position},
                                                        {"h", Estimate},
                                                        {"heuristic", Estimate},
                                                        {"source", Source},
                                                        {"from", Source},
                                                        {"target", Target},
                                                        {"to", Target},
                                                        {"weight", Cost},
                                                        {"cost", Cost},
                                                        {"length", Cost},
                                                        {"distance", Cost},
                                                        {"value", Value},
                                                        {"directed", Directed},
                                                        {"oneway", Directed},
                                                        {"undirected", Undirected}});
  const std::string lower = lowerCased(key);
  for (const auto& [name, meaning] : kMeanings) {
    if (name == lower) return meaning;
  }
  return Unknown;
}

/// One entry of the list of nodes or of edges, with the fields of any objects within it.
struct Entry {
  struct Field {
    Meaning meaning;
    /// A list's items have commas between them.
    std::string text;
    std::optional<double> number;
  };

  const Field* operator[](Meaning meaning) const {
    const auto found = std::ranges::find(fields, meaning, &Field::meaning);
    return found == fields.end() ? nullptr : &*found;
  }

  std::size_t at;
  std::vector<Field> fields = {};
};

/// Lets the reader see how far the parser has got.
struct Cursor {
  // NOLINTBEGIN(readability-identifier-naming): the standard fixes these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char& operator*() const { return **at; }
  Cursor& operator++() {
    ++*at;
    return *this;
  }
  bool operator==(const Cursor& other) const { return *at == *other.at; }

  const char** at;
};

class Listing final : public Json::json_sax_t {
 public:
  explicit Listing(std::string_view text) : begin_(text.data()), at_(text.data()) {
    const char* end = text.data() + text.size();
    if (!Json::sax_parse(Cursor{&at_}, Cursor{&end}, this)) edges.reset();
  }

  /// There are no edges unless the JSON is valid.
  std::optional<std::vector<Entry>> nodes;
  std::optional<std::vector<Entry>> edges;
  /// The plain values outside those lists, by their keys.
  std::map<std::string, std::string> others;

  bool null() override { return take("", std::nullopt); }
  bool boolean(bool value) override { return take(value ? "true" : "false", std::nullopt); }
  bool number_integer(std::int64_t value) override {
    return take(std::to_string(value), static_cast<double>(value));
  }
  bool number_unsigned(std::uint64_t value) override {
    return take(std::to_string(value), static_cast<double>(value));
  }
  bool number_float(double value, const std::string& text) override { return take(text, value); }
  bool string(std::string& value) override { return take(value, std::nullopt); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& key) override {
    key_ = key;
    meaning_ = meaningOfKey(key);
    return true;
  }

 private:
  static constexpr int kDeepest = 64;
  /// Lists lie no deeper than in {"graphs": [{"nodes": ...}]}.
  static constexpr int kDeepestList = 3;

  bool open(bool isList) {
    if (list_ == nullptr && depth_ <= kDeepestList) {
      const std::string key = lowerCased(key_);
      if ((key == "nodes" || key == "vertices") && !nodes) list_ = &nodes.emplace();
      if (isList && (key == "links" || key == "edges" || depth_ == 0) && (!edges || edges->empty()))
        list_ = &edges.emplace();
      listDepth_ = depth_ + 1;
      isKeyed_ = !isList;
    } else if (list_ != nullptr && depth_ == listDepth_) {
      beginEntry();
      isTuple_ = isList;
    }
    ++depth_;
    return depth_ < kDeepest;
  }

  bool close() {
    if (--depth_ < listDepth_) list_ = nullptr;
    if (depth_ == listDepth_ + 1 && isTuple_) ++item_;
    key_.clear();
    return true;
  }

  void beginEntry() {
    Entry& entry = list_->emplace_back(Entry{static_cast<std::size_t>(at_ - begin_ - 1)});
    entry.fields.reserve(4);
    if (isKeyed_) entry.fields.push_back({Id, key_, {}});
    isTuple_ = false;
    item_ = 0;
    key_.clear();
  }

  bool take(const std::string& text, std::optional<double> number) {
    if (list_ == nullptr) {
      if (depth_ <= kDeepestList && !key_.empty()) others[lowerCased(key_)] += text + ",";
      return true;
    }
    Meaning meaning = meaning_;
    const bool isOfEdges = edges && list_ == &*edges;
    if (depth_ == listDepth_) {
      beginEntry();
      meaning = isKeyed_ ? Unknown : Id;
    } else if (isTuple_ && key_.empty()) {
      const Meaning ofNode = isKeyed_ ? Position : Id;
      meaning = isOfEdges
                    ? std::array{Source, Target, Cost, Unknown}[std::min<std::size_t>(item_, 3)]
                    : ofNode;
      item_ += depth_ == listDepth_ + 1 ? 1 : 0;
    }
    std::vector<Entry::Field>& fields = list_->back().fields;
    if (meaning == Unknown || (text.empty() && !number)) return true;
    const bool goesOn =
        !fields.empty() && fields.back().meaning == meaning &&
        (meaning == Id || meaning == Source || meaning == Target || meaning == Position);
    if (goesOn) fields.back() = {meaning, fields.back().text + "," + text, {}};
    if (!goesOn) fields.push_back({meaning, text, number});
    return true;
  }

  const char* begin_;
  const char* at_;
  int depth_ = 0;
  std::string key_;
  Meaning meaning_ = Unknown;
  /// The one that is being read, the depth of its entries, and whether it is an object of them.
  std::vector<Entry>* list_ = nullptr;
  int listDepth_ = 0;
  bool isKeyed_ = false;
  /// Whether the entry is a list, and which of its items this is.
  bool isTuple_ = false;
  std::size_t item_ = 0;
};

std::optional<double> numberOfField(const WrittenGraph& graph, const Entry& entry,
                                    Meaning meaning) {
  const Entry::Field* field = entry[meaning];
  if (field == nullptr) return std::nullopt;
  const std::optional<double> number = field->number ? field->number : decimalIn(field->text);
  if (!number) graph.refuse(entry.at, inQuotes(field->text) + " is not a number");
  return number;
}

std::optional<Point> placeOfEntry(const WrittenGraph& graph, const Entry& entry, bool isOnEarth) {
  for (const Meaning across : isOnEarth ? std::vector{Longitude} : std::vector{CentreX, X}) {
    const std::optional<double> x = numberOfField(graph, entry, across);
    const std::optional<double> y = numberOfField(graph, entry, static_cast<Meaning>(across + 1));
    if (x && y) return Point{*x, *y};
  }
  // This is NetworkX's way, whose y grows upwards.
  const std::vector<std::string> pair =
      split(entry[Position] != nullptr ? entry[Position]->text : "", ',');
  const std::optional<double> x = decimalIn(pair.front());
  const std::optional<double> y = decimalIn(pair.back());
  return pair.size() == 2 && x && y ? std::optional(Point{*x, -*y}) : std::nullopt;
}

void addNodes(WrittenGraph& graph, const std::vector<Entry>& entries) {
  const bool isOnEarth = std::ranges::all_of(
      entries, [](const Entry& entry) { return entry[Longitude] && entry[Latitude]; });
  graph.nodes.reserve(entries.size());
  graph.numbers.reserve(entries.size());
  for (const Entry& entry : entries) {
    const std::string label = entry[Label] != nullptr ? entry[Label]->text : "";
    const std::string unnamed = label.empty() ? std::to_string(graph.nodes.size()) : label;
    const double cost = numberOfField(graph, entry, Cost).value_or(1);
    if (cost < 0) graph.refuse(entry.at, "This node has a negative cost");
    graph.add({entry.at, entry[Id] != nullptr ? entry[Id]->text : unnamed, label,
               placeOfEntry(graph, entry, isOnEarth), numberOfField(graph, entry, Estimate), cost});
  }
  if (isOnEarth) projectPlaces(graph.nodes);
}

/// D3's older files give a node's place in the list, and not its id.
bool countsNodes(const WrittenGraph& graph, const std::vector<Entry>& edges) {
  const auto isIndex = [&](const Entry::Field* end) {
    return end != nullptr && end->number >= 0.0 &&
           end->number < static_cast<double>(graph.nodes.size());
  };
  return std::ranges::none_of(graph.nodes,
                              [](auto& node) { return decimalIn(node.id).has_value(); }) &&
         std::ranges::all_of(edges, [&](const Entry& edge) {
           return isIndex(edge[Source]) && isIndex(edge[Target]);
         });
}

void addEdges(WrittenGraph& graph, const std::vector<Entry>& entries) {
  const bool listsNodes = !graph.nodes.empty();
  const bool isByIndex = countsNodes(graph, entries);
  graph.edges.reserve(entries.size());
  for (const Entry& entry : entries) {
    const auto nodeAt = [&](Meaning end) {
      const Entry::Field* field = entry[end];
      if (field == nullptr)
        graph.refuse(entry.at,
                     end == Source ? "This edge has no source" : "This edge has no target");
      if (isByIndex) return static_cast<Cell>(field->number.value_or(0));
      const std::optional<Cell> node =
          listsNodes ? graph.find(field->text) : graph.findOrAdd(entry.at, field->text);
      if (!node)
        graph.refuse(entry.at,
                     "This edge names " + inQuotes(field->text) + ", which is not among the nodes");
      return *node;
    };
    WrittenGraph::Edge edge{entry.at, nodeAt(Source), nodeAt(Target),
                            numberOfField(graph, entry, entry[Cost] != nullptr ? Cost : Value)};
    if (const Entry::Field* way = entry[Directed] != nullptr ? entry[Directed] : entry[Undirected];
        way != nullptr && graph.isDirected != true)
      edge.way = (way->text == "true" || way->text == "yes" || way->text == "1") ==
                         (way->meaning == Directed)
                     ? WrittenGraph::Edge::OneWay
                     : WrittenGraph::Edge::BothWays;
    graph.edges.push_back(edge);
  }
}

}  // namespace

std::optional<WrittenGraph> graphInJson(std::string_view text) {
  const auto mentions = [&](std::string_view key) {
    return text.find(key) != std::string_view::npos;
  };
  if (std::ranges::none_of(
          std::array{R"("source")", R"("edges")", R"("links")", R"("Edges")", R"("Links")"},
          mentions))
    return std::nullopt;
  Listing listing(text);
  const auto hasEnds = [](const Entry& edge) {
    return edge[Source] != nullptr && edge[Target] != nullptr;
  };
  if (!listing.edges ||
      (!listing.nodes && (listing.edges->empty() || !hasEnds(listing.edges->front()))))
    return std::nullopt;
  const auto other = [&](const std::string& key) {
    const std::string& values = listing.others[key];
    return values.substr(0, values.size() - 1);
  };
  WrittenGraph graph{text, "JSON"};
  if (!other("directed").empty()) graph.isDirected = other("directed") == "true";
  if (other("type").ends_with("directed")) graph.isDirected = other("type") == "directed";
  if (listing.nodes) addNodes(graph, *listing.nodes);
  addEdges(graph, *listing.edges);
  const auto nodeCalled = [&](const std::string& key) {
    const auto labelled = std::ranges::find(graph.nodes, other(key), &WrittenGraph::Node::label);
    std::optional<Cell> node = graph.find(other(key));
    if (!node && !other(key).empty() && labelled != graph.nodes.end())
      node = static_cast<Cell>(labelled - graph.nodes.begin());
    if (!node && !other(key).empty())
      graph.notices.push_back("Its " + key + ", " + inQuotes(other(key)) +
                              ", is not among its nodes.");
    return node;
  };
  graph.start = nodeCalled("start");
  graph.goal = nodeCalled("goal");
  return graph;
}

}  // namespace clew
