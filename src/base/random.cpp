#include "base/random.hpp"

#include <algorithm>
#include <bit>

namespace clew {
namespace {

/// Too few bits mix badly, and skipping a few hundred numbers costs nothing.
constexpr std::uint32_t kSmallestShuffle = 256;

/// The inverse of an odd number modulo 2^32. Each Newton step doubles the correct bits.
std::uint32_t inverseOf(std::uint32_t odd) {
  std::uint32_t inverse = odd;
  for (int i = 0; i < 4; ++i) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace

Random::Random(std::string_view seed, Stream stream)
    : state_(scramble(static_cast<std::uint64_t>(stream) + 1)) {
  for (const char byte : seed) state_ = scramble(state_ + static_cast<unsigned char>(byte) + 1);
}

[[gnu::noinline]] std::uint32_t Random::acceptOrRedraw(std::uint64_t product, std::uint32_t bound) {
  while (static_cast<std::uint32_t>(product) < (0U - bound) % bound)
    product = std::uint64_t{next()} * bound;
  return static_cast<std::uint32_t>(product >> 32);
}

Shuffle::Shuffle(std::uint32_t atLeast, Random& random)
    : mask_(std::bit_ceil(std::max(atLeast, kSmallestShuffle)) - 1) {
  for (Round& round : rounds_) {
    round.factor = random.next() | 1U;
    round.inverseFactor = inverseOf(round.factor);
    round.offset = random.next();
  }
}

}  // namespace clew
