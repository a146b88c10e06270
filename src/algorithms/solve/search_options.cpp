#include "algorithms/solve/search_options.hpp"

#include <algorithm>
#include <string>

namespace clew {
namespace {

/// Up, right, down and left are 0 to 3.
using Order = std::array<unsigned, 4>;

Order nthOrder(int index) {
  Order order{0, 1, 2, 3};
  for (; index > 0; --index) std::ranges::next_permutation(order);
  return order;
}

}  // namespace

Option orderOption() {
  constexpr std::array<std::string_view, 4> kWords{"up", "right", "down", "left"};
  constexpr int kOrders = 24;
  Option option{.id = "order", .name = "Neighbour order"};
  for (int index = 0; index < kOrders; ++index) {
    Option::Choice& choice = option.choices.emplace_back();
    for (const unsigned way : nthOrder(index)) {
      choice.id += kWords[way].front();
      choice.name.append(choice.name.empty() ? "" : ", ").append(kWords[way]);
    }
  }
  return option;
}

Option goalTestOption() {
  return {.id = "test",
          .name = "Test for the goal",
          .choices = {{"take", "on taking a cell"}, {"add", "on adding a cell"}}};
}

bool testsOnAdding(const Run& run) { return run.option("test") == 1; }

NeighbourOrder::NeighbourOrder(const Run& run, Sense sense) {
  std::array<unsigned, kDirCount> dirs{};
  auto* next = dirs.data();
  for (const unsigned way : nthOrder(run.option("order"))) {
    *next++ = 2 * way;
    *next++ = 2 * way + 1;
  }
  // Each direction is pushed on at the low end, so the first to be listed goes in last.
  if (sense == Forwards) std::ranges::reverse(dirs);
  for (unsigned bits = 0; bits < sequences_.size(); ++bits) {
    for (const unsigned dir : dirs) {
      if ((bits >> dir & 1U) != 0) sequences_[bits] = sequences_[bits] << 4 | 8U | dir;
    }
  }
}

}  // namespace clew
