// The colours of a printed maze, which the reader of pictures must know too.
#pragma once

#include <cstdint>

namespace clew::print {

inline constexpr std::uint32_t kInk = 0x1b2030;
inline constexpr std::uint32_t kPaper = 0xffffff;
inline constexpr std::uint32_t kGrid = 0xa9aeba;
inline constexpr std::uint32_t kSolution = 0xe8590c;
inline constexpr std::uint32_t kStart = 0xffc81f;
inline constexpr std::uint32_t kGoal = 0x2277f5;
inline constexpr std::uint32_t kCoin = 0xf0a040;
inline constexpr std::uint32_t kEnemy = 0xb03ad0;

constexpr std::uint32_t terrainColour(std::uint32_t cost) { return 0xfdf8f0 - cost * 0x030609; }

}  // namespace clew::print
