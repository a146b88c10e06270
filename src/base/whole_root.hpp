#pragma once

#include <cmath>
#include <cstdint>

namespace clew {

/// The exact floor of a square root, the same everywhere. Floating point gives only a first guess.
inline std::uint64_t wholeRoot(std::uint64_t square) {
  auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) --root;
  while ((root + 1) * (root + 1) <= square) ++root;
  return root;
}

}  // namespace clew
