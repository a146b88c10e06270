// What the shape of a grid's symbols says about them.
#pragma once

#include <bitset>
#include <cstddef>
#include <vector>

#include "io/read/symbols.hpp"

namespace clew {

/// Some of a grid's kinds of symbol.
using SymbolSet = std::bitset<256>;

inline SymbolSet only(std::size_t kind) { return SymbolSet().set(kind); }

/// The cells so far in from the edge.
struct Ring {
  Ring(const Symbols& symbols, std::size_t inset);

  std::size_t gapsIn(std::size_t kind) const { return size - counts[kind]; }
  /// Whether a symbol goes all round, but for an entrance or so.
  bool isBorderOf(std::size_t kind) const;

  std::size_t inset;
  std::size_t size = 0;
  std::vector<std::size_t> counts;
};

/// How the cells of some symbols hang together.
struct Pieces {
  Pieces(const Symbols& symbols, SymbolSet kinds);

  std::size_t count = 0;
  /// The share of those cells that is in the largest piece.
  double largest = 0;
  bool joinsFirstAndLastCell = false;
};

/// Whether most of one of the four Edges is of those symbols.
bool isSideOf(const Symbols& symbols, std::size_t side, SymbolSet kinds);

}  // namespace clew
