// What symbols usually stand for. Each list is in order of preference.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "io/read/symbols.hpp"

namespace clew::usual {

using Words = std::span<const std::string_view>;

// clang-format off
/// These are wall wherever they are, unless they draw a solution.
inline constexpr auto kSolid = std::to_array<std::string_view>({
    "wall", "walls", "blocked", "obstacle", "solid", "void", "#", "█", "▓", "■", "⬛", "🧱", "black"});
/// These are wall where nothing else is.
inline constexpr auto kWalls = std::to_array<std::string_view>({
    "dark", "%", "x", "1", "true", "w", "@", "*", "+", "-1", "inf", "block", "rock", "stone", "▒"});
inline constexpr auto kFloors = std::to_array<std::string_view>({
    "", ".", "0", "false", "·", "░", "□", "⬜", "-", "_", "white", "light",
    "floor", "path", "open", "empty", "free", "space", "passage", "walkable", "passable", "none"});
/// How solutions are drawn.
inline constexpr auto kTrails = std::to_array<std::string_view>({"*", "+", "•", "<", ">", "^", "v", "o", "x"});
inline constexpr auto kStarts = std::to_array<std::string_view>({
    "start", "entrance", "player", "s", "a", "p", "o", "2", "@", "green", "yellow",
    "🟢", "🟩", "🐭", "🐁", "🐀", "🚶", "🏃", "🙂", "😀", "🤖"});
inline constexpr auto kGoals = std::to_array<std::string_view>({
    "goal", "end", "finish", "exit", "target", "e", "g", "f", "b", "x", "3", "t", "z", "$", "d", "red", "blue",
    "🔴", "🟥", "🧀", "🏁", "🚩", "🚪", "🎯", "🏆", "⭐"});
// clang-format on
/// Those before "x" are seldom anything else.
inline constexpr std::size_t kLikelyGoals = 9;

inline bool isIn(Words words, std::string_view word) { return std::ranges::count(words, word) > 0; }

/// What to look a symbol up by: "Tile.WALL" is "wall", "pale green 2" is "green", and "E~4" is "e".
std::string wordFor(const Symbol& symbol);
/// The 4 of "E~4" or "~4", which is how Clew writes terrain. Otherwise it is 1.
std::uint8_t costIn(std::string_view name);

}  // namespace clew::usual
