#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace clew {

inline constexpr std::string_view kDefaultSeed = "amber-fox";

/// A seed that is easy to say and remember, such as "amber-fox", chosen by any number.
std::string memorableSeed(std::uint32_t entropy);

}  // namespace clew
