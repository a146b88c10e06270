// Counts, as people write them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

/// "16,777,216".
inline std::string withCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

/// "1 cell", "2 cells".
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return withCommas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace clew
