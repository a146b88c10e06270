#include "algorithms/solve/search_options.hpp"

#include <algorithm>
#include <string_view>

namespace clew {
namespace {

constexpr std::size_t kOrderCount = 24;

/// Up, right, down and left are 0 to 3.
constexpr std::array<unsigned, 4> nthOrder(std::size_t index) {
  std::array<unsigned, 4> order{0, 1, 2, 3};
  for (; index > 0; --index) std::ranges::next_permutation(order);
  return order;
}

struct OrderText {
  char id[sizeof "urdl"];
  char name[sizeof "up, right, down, left"];
};

constexpr auto kOrderTexts = [] {
  constexpr std::array<std::string_view, 4> kWords{"up", "right", "down", "left"};
  std::array<OrderText, kOrderCount> texts{};
  for (std::size_t index = 0; index < kOrderCount; ++index) {
    char* id = texts[index].id;
    char* name = texts[index].name;
    for (const unsigned way : nthOrder(index)) {
      if (id != texts[index].id) name = std::copy_n(", ", 2, name);
      name = std::ranges::copy(kWords[way], name).out;
      *id++ = kWords[way].front();
    }
  }
  return texts;
}();

constexpr auto kOrders = [] {
  std::array<Option::Choice, kOrderCount> choices{};
  for (std::size_t i = 0; i < kOrderCount; ++i)
    choices[i] = {kOrderTexts[i].id, kOrderTexts[i].name};
  return choices;
}();

}  // namespace

constinit const OptionOf<std::size_t> kNeighbourOrder{
    {.id = "order", .name = "Neighbour order", .choices = kOrders}};

Neighbours::Neighbours(const Run& run, Sense sense) : run_(&run) {
  std::array<unsigned, kPortCount> ports{};
  auto* next = ports.data();
  for (const unsigned way : nthOrder(run.option(kNeighbourOrder))) {
    *next++ = 2 * way;
    *next++ = 2 * way + 1;
  }
  // Each port is pushed on at the low end, so the first to be listed goes in last.
  if (sense == Forwards) std::ranges::reverse(ports);
  for (unsigned bits = 0; bits < sequences_.size(); ++bits) {
    for (const unsigned port : ports) {
      if ((bits >> port & 1U) != 0) sequences_[bits] = sequences_[bits] << 4 | 8U | port;
    }
  }
}

}  // namespace clew
