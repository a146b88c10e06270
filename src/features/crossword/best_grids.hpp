#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "features/crossword/board.hpp"

namespace clew::crossword {

/// The beam of a beam search: the best few grids that have so many words, and the best offers to
/// add one more.
class BestGrids {
 public:
  struct Grid {
    Layout layout;
    /// The word that was added last.
    U32 word = 0;
    /// The same in whatever order its words came, and wherever it lies.
    std::uint64_t hash = 0;
    /// What its words save, wherever they lie.
    int bonus = 0;
  };

  /// It begins with the empty grid.
  BestGrids(const Board& board, U32 most, U32 seed);

  /// Grids that have most words in common follow each other, so the board changes little.
  std::span<const Grid> grids() const { return grids_; }
  /// Call it while the board shows `grid`.
  void offer(const Grid& grid, U32 word, Placement place, int crossings);
  /// Replaces the grids by the best offers. False if there were none.
  bool keepBestOffers();

 private:
  struct Offer {
    int cost;
    U32 grid;
    std::uint64_t hash;
    U32 word;
    Placement place;
  };

  std::uint64_t hashOf(U32 word, Placement place) const;
  void dropWorstOffers();

  const Board* board_;
  U32 most_;
  /// The side of the square that all the words should come to fill.
  int side_ = 0;
  std::vector<int> bonuses_;
  std::vector<Grid> grids_;
  std::vector<Offer> offers_;
  /// No offer that costs more can be among the best.
  int dearest_;
};

}  // namespace clew::crossword
