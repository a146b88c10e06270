// What a grid's symbols stand for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/input_error.hpp"
#include "io/read/symbols.hpp"

namespace clew {

struct SymbolRole {
  enum Kind : std::uint8_t { Floor, Wall, Start, Goal, Coin, Enemy };

  /// "wall" and so on, or a floor's cost if that is more than 1.
  std::string text() const;

  Kind kind = Floor;
  std::uint8_t cost = 1;
};

struct LegendRow {
  /// A blank is named "blank".
  Symbol symbol;
  std::size_t count;
  SymbolRole role;
};

struct Legend {
  /// The symbols that are wall, between commas.
  std::string walls() const;

  /// One for each of the grid's kinds.
  std::vector<LegendRow> rows;
  std::vector<std::string> notices;
  /// What the user must put right before it can be used.
  std::optional<InputError> problem;
};

/// Suggests a role for each symbol, and then lays the corrections over those.
Legend legendOf(const Symbols& symbols, const Corrections& corrections);

/// Makes the start and the goal of some rows that have no role yet, if they look like those.
void findMarkers(const std::vector<LegendRow*>& rows);

}  // namespace clew
