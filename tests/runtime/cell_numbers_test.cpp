#include "runtime/cell_numbers.hpp"

#include <gtest/gtest.h>

#include <map>

#include "base/random.hpp"

namespace clew {
namespace {

TEST(CellNumbers, HoldsWhatAMapWould) {
  Random random("cells", Stream::Carving);
  // Cells in one column of a wide maze differ only in their high bits.
  for (const Cell stride : {1U, 4096U}) {
    CellNumbers numbers;
    std::map<Cell, double> reference;
    EXPECT_TRUE(numbers.empty());
    for (int turn = 0; turn < 5000; ++turn) {
      const Cell cell = stride * random.below(4096);
      const auto known = reference.find(cell);
      ASSERT_EQ(numbers[cell],
                known == reference.end() ? std::nullopt : std::optional(known->second));
      numbers.set(cell, reference[cell] = turn);
    }
    EXPECT_FALSE(numbers.empty());
    for (const auto& [cell, number] : reference) ASSERT_EQ(numbers[cell], number);
  }
}

}  // namespace
}  // namespace clew
