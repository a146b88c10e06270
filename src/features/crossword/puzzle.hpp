#pragma once

#include <string>
#include <vector>

#include "features/crossword/board.hpp"

namespace clew::crossword {

/// A finished grid, numbered in reading order.
struct Puzzle {
  struct Square {
    /// Empty for a block.
    std::string letter;
    int number = 0;
    /// Whether it is a block with words all round it, which would look like a square to fill.
    bool isEnclosed = false;
  };
  struct Clue {
    int number;
    bool isDown;
    /// Its first square, counted in reading order.
    std::size_t square;
    std::size_t length;
    std::string answer;
    /// With the lengths of its words, as in "Particles from the Sun (5,4)".
    std::string text;
  };

  Puzzle(const Plan& plan, const Lexicon& words, const Layout& layout);

  /// Throws an InputError if no word could be placed.
  void requireWords() const;

  /// Where a square is shown, counted from the left.
  std::size_t columnOf(std::size_t square) const {
    return isRightToLeft ? width - 1 - square % width : square % width;
  }

  std::string title;
  bool isRightToLeft;
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<Square> squares;
  /// By number, and across before down.
  std::vector<Clue> clues;
  int crossings = 0;
  /// In the order of the list.
  std::vector<LeftOut> leftOut;
  std::vector<std::size_t> unpicked;
};

Json puzzleToJson(const Puzzle& puzzle);

}  // namespace clew::crossword
