// A table with a row for each edge: its two ends, and perhaps its cost, its way and their places.

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "base/text.hpp"
#include "io/read/csv.hpp"
#include "io/read/graph_files.hpp"
#include "io/read/lines.hpp"

namespace clew {
namespace {

enum EdgeColumn : std::uint8_t {
  FromColumn,
  ToColumn,
  CostColumn,
  WayColumn,
  FromX,
  FromY,
  ToX,
  ToY,
  EdgeColumnCount
};
constexpr std::array<std::string_view, EdgeColumnCount> kHeadings{
    " source from src u origin node1 nodea start tail city1 vertex1 sourceid fromnode startnode ",
    " target to dst dest v destination node2 nodeb end head city2 vertex2 targetid tonode endnode ",
    " weight cost length distance dist km miles time minutes value w ",
    " type directed oneway direction ",
    " x1 sourcex fromx ",
    " y1 sourcey fromy ",
    " x2 targetx tox ",
    " y2 targety toy "};
constexpr std::size_t kNoColumn = ~std::size_t{0};
/// A title may stand above the list.
constexpr std::size_t kMostRowsAbove = 4;
constexpr std::size_t kRowsLookedAt = 12;
constexpr std::size_t kLongestRow = 1000;

struct EdgeRow {
  std::size_t at;
  std::string_view text;
};

struct EdgeTable {
  char separator;
  std::size_t firstRow;
  std::array<std::size_t, EdgeColumnCount> columns;
};

/// Those that are neither blank nor comments.
std::vector<EdgeRow> edgeRowsOf(std::string_view text, std::size_t most) {
  std::vector<EdgeRow> rows;
  for (std::size_t at = text.starts_with("\xef\xbb\xbf") ? 3 : 0;
       at < text.size() && rows.size() < most;) {
    const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
    const std::size_t first = line.find_first_not_of(" \t,;");
    if (first != std::string_view::npos && line[first] != '#' && line[first] != '%')
      rows.push_back({at, line});
    at += line.size() + 1;
  }
  return rows;
}

std::vector<std::string> cellsOfRow(EdgeRow row, char separator) {
  const std::string line(row.text);
  std::vector<std::string> cells;
  for (CsvField& field : csvFieldsOf(line, separator)) {
    if (separator != ' ' || !field.text.empty()) cells.push_back(std::move(field.text));
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

/// Where commas do not part the cells, one may be a decimal point.
std::optional<double> numberInCell(const std::string& cell, char separator) {
  return decimalIn(separator == ',' ? cell : replacedAll(cell, ",", "."));
}

std::optional<EdgeTable> tableWithHeadings(const std::vector<std::string>& cells, char separator,
                                           std::size_t row) {
  EdgeTable table{separator, row + 1, {}};
  table.columns.fill(kNoColumn);
  for (std::size_t i = cells.size(); i-- > 0;) {
    std::string heading = lowerCased(cells[i].substr(0, cells[i].find_first_of("([")));
    std::erase_if(heading, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    for (std::size_t column = 0; column < kHeadings.size(); ++column) {
      if (kHeadings[column].find(" " + heading + " ") != std::string_view::npos)
        table.columns[column] = i;
    }
  }
  if (std::max(table.columns[FromColumn], table.columns[ToColumn]) == kNoColumn)
    return std::nullopt;
  // A third column that is nothing else is the cost, whatever it is called.
  if (cells.size() == 3 && std::ranges::count(table.columns, kNoColumn) == EdgeColumnCount - 2 &&
      std::ranges::count(table.columns, 2U) == 0)
    table.columns[CostColumn] = 2;
  return table;
}

/// Two names and perhaps a cost. Numbers alone could be a narrow maze, or the places of a trace.
bool isBareEdge(const std::vector<std::string>& cells, char separator) {
  const auto isName = [](const std::string& cell) {
    return std::ranges::any_of(
               cell, [](unsigned char byte) { return byte > 127 || std::isalpha(byte) != 0; }) &&
           cell.find_first_of("#(){}[]=") == std::string::npos;
  };
  return (cells.size() == 2 || (cells.size() == 3 && numberInCell(cells[2], separator))) &&
         isName(cells[0]) && isName(cells[1]) && cells[0] != cells[1];
}

std::optional<EdgeTable> tableAmong(const std::vector<EdgeRow>& rows) {
  for (const bool hasHeadings : {true, false}) {
    for (std::size_t row = 0; row < std::min(rows.size(), kMostRowsAbove + 1); ++row) {
      for (const char separator : {'\t', ';', ',', '|', ' '}) {
        const std::vector<std::string> cells = cellsOfRow(rows[row], separator);
        const auto isAlike = [&](EdgeRow other) {
          return isBareEdge(cellsOfRow(other, separator), separator) &&
                 cellsOfRow(other, separator).size() == cells.size();
        };
        const std::span below = std::span(rows).subspan(row);
        if (auto table =
                hasHeadings && below.size() > 1 && cellsOfRow(below[1], separator).size() > 1
                    ? tableWithHeadings(cells, separator, row)
                    : std::nullopt) {
          // A title may have such words in it too.
          if (separator != ' ' || cellsOfRow(below[1], separator).size() == cells.size())
            return table;
        }
        if (!hasHeadings && below.size() >= 3 && std::ranges::all_of(below, isAlike))
          return EdgeTable{
              separator, row, {0, 1, 2, kNoColumn, kNoColumn, kNoColumn, kNoColumn, kNoColumn}};
      }
    }
  }
  return std::nullopt;
}

void addRow(WrittenGraph& graph, const EdgeTable& table, EdgeRow row) {
  const std::vector<std::string> cells = cellsOfRow(row, table.separator);
  const auto cellOf = [&](EdgeColumn column) {
    return table.columns[column] < cells.size() ? cells[table.columns[column]] : "";
  };
  const auto numberOfCell = [&](EdgeColumn column) {
    const std::string cell = cellOf(column);
    const std::optional<double> number = numberInCell(cell, table.separator);
    if (!number && !cell.empty()) graph.refuse(row.at, inQuotes(cell) + " is not a number");
    return number;
  };
  const auto nodeOf = [&](EdgeColumn end, EdgeColumn across, EdgeColumn down) {
    if (cellOf(end).empty()) graph.refuse(row.at, "This edge does not name a node at each end");
    const Cell node = graph.findOrAdd(row.at, cellOf(end));
    if (const auto [x, y] = std::pair{numberOfCell(across), numberOfCell(down)}; x && y)
      graph.nodes[node].place = Point{*x, *y};
    return node;
  };
  WrittenGraph::Edge edge{row.at, nodeOf(FromColumn, FromX, FromY), nodeOf(ToColumn, ToX, ToY),
                          numberOfCell(CostColumn)};
  if (!graph.edges.empty() && edge.cost.has_value() != graph.edges.front().cost.has_value())
    graph.refuse(edge.cost ? graph.edges.front().at : row.at,
                 "This edge has no cost, though others have");
  const std::string way = " " + lowerCased(cellOf(WayColumn)) + " ";
  if (std::string_view(" directed yes true 1 oneway one-way -> ").find(way) !=
      std::string_view::npos)
    edge.way = WrittenGraph::Edge::OneWay;
  if (std::string_view(" undirected no false 0 both two-way <-> ").find(way) !=
      std::string_view::npos)
    edge.way = WrittenGraph::Edge::BothWays;
  graph.edges.push_back(edge);
}

}  // namespace

bool mayBeEdgesByNumber(std::string_view text) {
  const std::vector<EdgeRow> rows = edgeRowsOf(text, kRowsLookedAt);
  const auto isEdge = [](EdgeRow row) {
    if (row.text.size() > kLongestRow ||
        row.text.find_first_not_of("0123456789.,; \t") != std::string_view::npos)
      return false;
    return std::ranges::any_of(std::string_view("\t;, "), [&](char separator) {
      const std::vector<std::string> cells = cellsOfRow(row, separator);
      return (cells.size() == 2 || cells.size() == 3) && numberIn(cells[0]) && numberIn(cells[1]) &&
             cells[0] != cells[1];
    });
  };
  return rows.size() >= 3 && std::ranges::all_of(rows, isEdge);
}

std::optional<WrittenGraph> graphInEdgeList(std::string_view text) {
  const std::vector<EdgeRow> first = edgeRowsOf(text, kRowsLookedAt);
  const bool areShort =
      std::ranges::all_of(first, [](EdgeRow row) { return row.text.size() <= kLongestRow; });
  const std::optional<EdgeTable> table =
      areShort && text.find('\0') == std::string_view::npos ? tableAmong(first) : std::nullopt;
  if (!table) return std::nullopt;
  WrittenGraph graph{text, "a list of edges"};
  const std::vector<EdgeRow> rows = edgeRowsOf(text, text.size());
  for (const EdgeRow row : std::span(rows).subspan(table->firstRow)) addRow(graph, *table, row);
  return graph;
}

}  // namespace clew
