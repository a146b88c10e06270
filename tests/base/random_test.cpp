#include "base/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <set>

#include "space/compass.hpp"

namespace clew {
namespace {

TEST(Random, ScrambleIsSplitMix64) {
  // The generator's published first output from a state of zero.
  EXPECT_EQ(scramble(0x9e3779b97f4a7c15), 0xe220a8397b1dcdaf);
}

TEST(Random, SeedsAndStreamsAreAllDifferent) {
  std::set<std::uint32_t> firsts;
  for (const char* seed : {"", " ", "a", "A", "ab", "ba", "迷"}) {
    for (const Stream stream : {Stream::Carving, Stream::Loops, Stream::Solving}) {
      EXPECT_TRUE(firsts.insert(Random(seed, stream).next()).second) << seed;
    }
  }
}

TEST(Random, ALargeBoundHasNoBias) {
  // Without rejection, a multiple of three would come up half the time.
  Random random("bias", Stream::Carving);
  int multiples = 0;
  for (int i = 0; i < 30000; ++i) multiples += random.below(3U << 30) % 3 == 0 ? 1 : 0;
  EXPECT_NEAR(multiples, 10000, 350);
}

TEST(Random, PicksEachMemberEqually) {
  Random random("pick", Stream::Carving);
  const PortSet ports{kNorthEast, kSouth, kNorthWest};
  std::array<int, kPortCount> counts{};
  for (int i = 0; i < 30000; ++i) ++counts[indexOf(random.pick(ports))];
  for (const Port port : kOrthogonal | kDiagonal) {
    EXPECT_NEAR(counts[indexOf(port)], ports.has(port) ? 10000 : 0, ports.has(port) ? 350 : 0);
  }
}

TEST(Shuffle, IsAPermutationWithAnInverse) {
  Random random("shuffle", Stream::Carving);
  for (const std::uint32_t count : {1U, 256U, 257U, 5000U}) {
    const Shuffle shuffle(count, random);
    ASSERT_GE(shuffle.size(), count);
    for (std::uint32_t rank = 0; rank < shuffle.size(); ++rank) {
      ASSERT_LT(shuffle.itemAt(rank), shuffle.size());
      ASSERT_EQ(shuffle.rankOf(shuffle.itemAt(rank)), rank);
    }
  }
}

TEST(Shuffle, OrdersNeighbouringItemsFairly) {
  Random random("fair", Stream::Carving);
  constexpr int kTrials = 24000;
  std::array<int, 8> orders{};
  for (int i = 0; i < kTrials; ++i) {
    const Shuffle shuffle(2000, random);
    const auto before = [&](std::uint32_t a, std::uint32_t b) {
      return shuffle.rankOf(a) < shuffle.rankOf(b) ? 1U : 0U;
    };
    ++orders[before(40, 41) * 4 + before(41, 42) * 2 + before(42, 40)];
  }
  for (std::size_t order = 1; order <= 6; ++order) EXPECT_NEAR(orders[order], kTrials / 6.0, 250);
}

TEST(Random, ACoinThatIsNotTossedIsKeptForLater) {
  Random choices("choices", Stream::Carving);
  Random plain("coins", Stream::Carving);
  Random branchless = plain;
  for (int i = 0; i < 500; ++i) {
    const bool choice = choices.coin();
    ASSERT_EQ(branchless.coinIf(choice), choice && plain.coin());
    ASSERT_EQ(branchless.coinUnless(choice), choice || plain.coin());
    ASSERT_EQ(branchless.next(), plain.next());
  }
}

}  // namespace
}  // namespace clew
