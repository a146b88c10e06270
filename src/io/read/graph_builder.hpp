// What the readers of graphs share.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "io/read/corrections.hpp"
#include "space/graph.hpp"
#include "space/point.hpp"

namespace clew {

/// A graph as a file has it.
struct WrittenGraph {
  /// `at` is where in the text each is written.
  struct Node {
    std::size_t at;
    std::string id;
    std::string label = {};
    std::optional<Point> place = {};
    std::optional<double> estimate = {};
    /// Of entering it, by an edge that has no cost of its own.
    double cost = 1;
  };
  struct Edge {
    enum Way : std::uint8_t { AsTheGraph, OneWay, BothWays };

    std::size_t at;
    Cell from;
    Cell to;
    std::optional<double> cost = {};
    Way way = AsTheGraph;
  };

  /// Throws an InputError that names the line.
  [[noreturn]] void refuse(std::size_t at, const std::string& cause) const;
  /// Gives its number. It must have a new id.
  Cell add(Node node);
  std::optional<Cell> find(const std::string& id) const;
  Cell findOrAdd(std::size_t at, const std::string& id);

  std::string_view text;
  /// Such as "a list of edges".
  std::string source;
  std::vector<Node> nodes = {};
  std::vector<Edge> edges = {};
  std::unordered_map<std::string, Cell> numbers = {};
  /// If the file says.
  std::optional<bool> isDirected = {};
  std::optional<Cell> start = {};
  std::optional<Cell> goal = {};
  /// Its places and costs are then in metres.
  bool isStreets = false;
  std::vector<std::string> notices = {};
};

/// Throws an InputError that blames the field "graph". It adds to the notices.
SharedGraph builtGraph(WrittenGraph& written, const Corrections& corrections);

/// A number with or without a sign, a fraction and an exponent.
std::optional<double> decimalIn(const std::string& text);
/// From longitudes and latitudes to metres east and south. No line comes out longer than it is.
void projectPlaces(std::vector<WrittenGraph::Node>& nodes);
inline constexpr double kMetresInDegree = 111'195.08;

}  // namespace clew
