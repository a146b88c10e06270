// Clew owns its random numbers, because the standard library's differ between platforms and a seed
// must give the same maze everywhere.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace clew {

/// Each job draws from its own stream, so changing one setting never disturbs another.
enum class Stream : std::uint8_t { Carving, Loops, Terrain, Endpoints, Solving, Space };

/// SplitMix64's finaliser without its last round, which only mixes the low half.
constexpr std::uint64_t scrambleHigh(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  return (x ^ x >> 27) * 0x94d049bb133111eb;
}

/// A one-to-one scramble in which every bit affects every other.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = scrambleHigh(x);
  return x ^ x >> 31;
}

/// The SplitMix64 generator, seeded by any text.
class Random {
 public:
  Random(std::string_view seed, Stream stream);

  std::uint32_t next() {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>(scrambleHigh(state_) >> 32);
  }

  /// Exactly uniform on [0, bound), by Lemire's multiply-and-reject method.
  std::uint32_t below(std::uint32_t bound) {
    const std::uint64_t product = std::uint64_t{next()} * bound;
    if (static_cast<std::uint32_t>(product) < bound) [[unlikely]] {
      return acceptOrRedraw(product, bound);
    }
    return static_cast<std::uint32_t>(product >> 32);
  }
  /// For a bound up to 100. It never rejects, so odds can be off by 1 part in 40 million.
  std::uint32_t oneOfFew(std::uint32_t bound) {
    return static_cast<std::uint32_t>(std::uint64_t{next()} * bound >> 32);
  }

  /// One draw serves for 32 of these.
  bool coin() { return coinIf(true); }
  /// The same as `tossed && coin()`, with no branch that depends on `tossed`.
  bool coinIf(bool tossed) {
    const auto used = static_cast<std::uint64_t>(tossed);
    if (coins_ == used) [[unlikely]] {
      coins_ = std::uint64_t{1} << 32 | next();
    }
    const bool heads = (coins_ & used) != 0;
    coins_ >>= used;
    return heads;
  }
  /// Likewise `certain || coin()`.
  bool coinUnless(bool certain) { return coinIf(!certain) != certain; }
  bool percent(int chance) { return std::cmp_less(oneOfFew(100), chance); }

  /// One of a set that is not empty.
  auto pick(auto set) { return set.nth(oneOfFew(set.size())); }

 private:
  std::uint32_t acceptOrRedraw(std::uint64_t product, std::uint32_t bound);

  std::uint64_t state_;
  /// Unused random bits, beneath a 1 that shows how many there are.
  std::uint64_t coins_ = 1;
};

/// A random order of the numbers below size(), in constant memory and readable in both directions.
/// Its size is a power of two, so users skip the numbers they have no use for.
class Shuffle {
 public:
  Shuffle(std::uint32_t atLeast, Random& random);

  std::uint32_t size() const { return mask_ + 1; }

  std::uint32_t itemAt(std::uint32_t rank) const {
    for (const Round& round : rounds_) rank = fold((rank * round.factor + round.offset) & mask_);
    return rank;
  }

  std::uint32_t rankOf(std::uint32_t item) const {
    for (std::size_t i = rounds_.size(); i-- > 0;) {
      item = (fold(item) - rounds_[i].offset) * rounds_[i].inverseFactor & mask_;
    }
    return item;
  }

 private:
  struct Round {
    std::uint32_t factor;
    std::uint32_t inverseFactor;
    std::uint32_t offset;
  };

  /// Mixes the high half into the low half. It is its own inverse.
  std::uint32_t fold(std::uint32_t x) const { return x ^ x >> half_; }

  std::array<Round, 4> rounds_{};
  std::uint32_t mask_;
  unsigned half_ = (static_cast<unsigned>(std::popcount(mask_)) + 1) / 2;
};

}  // namespace clew
