#pragma once

#include <optional>
#include <span>
#include <vector>

#include "features/crossword/builder_run.hpp"
#include "space/geometry.hpp"
#include "view/palette.hpp"

namespace clew::crossword {

/// One builder's grid as plates to draw, in a view that follows the grid as it grows.
class PlateLayout {
 public:
  struct Writing {
    U32 word;
    Placement place;
    Palette::Role ink;
  };

  /// With `gently`, the view moves only part of the way to where it is wanted.
  void layOut(const Board& board, const BuilderRun::Note& note, bool gently);

  /// The view's top left corner and its size, in squares.
  Point corner() const { return middle_ - extent() * 0.5; }
  Point extent() const { return extent_.value_or(Point{1, 1}); }
  /// Where some of the grid lies in the view, which is mirrored for words that run from the right.
  Box placeOf(Box squares) const;
  /// As Picture::takePlates() takes them.
  std::span<const float> plates() const { return plates_; }
  /// Where two words share a square, the later one's letter shows.
  std::span<const Writing> writing() const { return writing_; }

 private:
  /// In squares. With no line, a plate is filled.
  struct Edge {
    double inset = 0.04;
    double line = 0;
    double dash = 0;
    double corner = 0.14;
  };

  void follow(Box grid, bool finished, bool gently);
  /// For a word that is tried on an empty board.
  void centreOn(Box word);
  void addPlate(Box box, Palette::Role colour, Edge edge);
  void addPlacedWords(const Board& board, std::span<const U32> litLetters);
  void addWordInHand(const Board& board, const BuilderRun::Note& note);

  bool isMirrored_ = false;
  Point middle_{};
  std::optional<Point> extent_;
  std::vector<float> plates_;
  std::vector<Writing> writing_;
};

}  // namespace clew::crossword
