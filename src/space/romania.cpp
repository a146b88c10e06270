#include "space/romania.hpp"

#include <array>

namespace clew {

Graph mapOfRomania() {
  // clang-format off
  enum Town : std::uint8_t {
    Arad, Bucharest, Craiova, Drobeta, Eforie, Fagaras, Giurgiu, Hirsova, Iasi, Lugoj, Mehadia, Neamt,
    Oradea, Pitesti, Rimnicu, Sibiu, Timisoara, Urziceni, Vaslui, Zerind,
  };
  Graph map{.start = Arad, .goal = Bucharest};
  map.nodes = {
      {"Arad", 0, 85, 366},          {"Bucharest", 335, 255, 0},       {"Craiova", 175, 300, 160},
      {"Drobeta", 75, 288, 242},     {"Eforie", 505, 292, 161},        {"Fagaras", 235, 125, 176},
      {"Giurgiu", 305, 320, 77},     {"Hirsova", 475, 230, 151},       {"Iasi", 410, 70, 226},
      {"Lugoj", 78, 195, 244},       {"Mehadia", 80, 242, 241},        {"Neamt", 340, 35, 234},
      {"Oradea", 45, 0, 380},        {"Pitesti", 245, 212, 100},       {"Rimnicu Vilcea", 155, 170, 193},
      {"Sibiu", 125, 118, 253},      {"Timisoara", 3, 168, 329},       {"Urziceni", 398, 230, 80},
      {"Vaslui", 448, 132, 199},     {"Zerind", 18, 42, 374}};
  constexpr auto kRoads = std::to_array<std::array<std::uint8_t, 3>>({
      {Arad, Sibiu, 140},        {Arad, Timisoara, 118},    {Arad, Zerind, 75},
      {Bucharest, Fagaras, 211}, {Bucharest, Giurgiu, 90},  {Bucharest, Pitesti, 101},
      {Bucharest, Urziceni, 85}, {Craiova, Drobeta, 120},   {Craiova, Pitesti, 138},
      {Craiova, Rimnicu, 146},   {Drobeta, Mehadia, 75},    {Eforie, Hirsova, 86},
      {Fagaras, Sibiu, 99},      {Hirsova, Urziceni, 98},   {Iasi, Neamt, 87},
      {Iasi, Vaslui, 92},        {Lugoj, Mehadia, 70},      {Lugoj, Timisoara, 111},
      {Oradea, Sibiu, 151},      {Oradea, Zerind, 71},      {Pitesti, Rimnicu, 97},
      {Rimnicu, Sibiu, 80},      {Urziceni, Vaslui, 142}});
  // clang-format on
  for (const auto [from, to, length] : kRoads) map.edges.push_back({from, to, length, length});
  return map;
}

}  // namespace clew
