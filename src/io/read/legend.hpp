#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/read/symbols.hpp"

namespace clew {

enum class Meaning : std::uint8_t { Unknown, Floor, Wall, Start, Goal, Coin, Enemy };

/// What a maze's symbols stand for.
struct Legend {
  /// For each of Symbols::names.
  std::vector<Meaning> meanings;
  std::string wall;
  std::vector<std::string> wallChoices;
  bool floorIsBlank = false;
  std::vector<std::string> notices;
};

/// With `walls`, those symbols are wall, and all that are not markers are floor.
Legend legendOf(const Symbols& symbols, const std::optional<std::string>& walls);

/// Gives Start and Goal to some of the names whose meaning is Unknown, given how often each occurs.
void findMarkers(const std::vector<std::string>& names, const std::vector<std::size_t>& counts,
                 std::vector<Meaning>& meanings);

}  // namespace clew
