#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "features/crossword/lexicon.hpp"

namespace clew::crossword {

/// Where a word starts and which way it runs, in one word so that the journal can log it.
class Placement {
 public:
  /// Nowhere.
  Placement() = default;
  explicit Placement(U32 bits) : bits_(bits) {}
  Placement(int x, int y, bool down)
      : bits_(static_cast<U32>(x | y << 10 | (down ? 1 << 20 : 0))) {}

  explicit operator bool() const { return bits_ != 0; }
  U32 bits() const { return bits_; }
  bool isDown() const { return bits_ >> 20U != 0; }
  /// Of one of its letters.
  int x(int index = 0) const { return static_cast<int>(bits_ & 1023U) + (isDown() ? 0 : index); }
  int y(int index = 0) const {
    return static_cast<int>(bits_ >> 10U & 1023U) + (isDown() ? index : 0);
  }

  bool operator==(const Placement&) const = default;

 private:
  U32 bits_ = 0;
};

/// A placement for each word of a lexicon.
using Layout = std::vector<Placement>;

/// The first and last columns and rows that are in use.
struct Bounds {
  int left = 1023;
  int top = 1023;
  int right = 0;
  int bottom = 0;

  int width() const { return std::max(right - left + 1, 0); }
  int height() const { return std::max(bottom - top + 1, 0); }
  int area() const { return width() * height(); }
  Bounds with(Placement place, int length) const {
    return {std::min(left, place.x()), std::min(top, place.y()),
            std::max(right, place.x(length - 1)), std::max(bottom, place.y(length - 1))};
  }
  bool meets(const Bounds& other) const {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }
};

struct Verdict {
  enum Kind : std::uint8_t { Fits, Clashes, RunsAlong, TouchesSide, TouchesEnd, TooLarge };

  Kind kind;
  /// If it fits, its crossings. If not, the letter at fault, which may be one beyond either end.
  int figure = 0;
};

/// Words on squared paper, and the rules that they keep to.
class Board {
 public:
  Board(const Lexicon& words, const Plan& plan);

  const Lexicon& words() const { return *words_; }
  int lengthOf(U32 word) const { return static_cast<int>(words()[word].letters.size()); }
  Placement placeOf(U32 word) const { return Placement(places_[word]); }
  Layout layout() const;
  U32 placedCount() const { return placed_; }
  int crossings() const { return crossings_; }
  const Bounds& bounds() const { return bounds_; }
  /// The word that would cross another at one of its letters, if any.
  std::optional<U32> wordCrossing(Placement place, int index) const {
    const U32 word = squares_[indexOf(place, index)].words[place.isDown() ? 0 : 1];
    return word != 0 ? std::optional(word - 1) : std::nullopt;
  }
  /// Whether every grid could also be turned so that its rows are columns.
  bool isSquare() const { return mostWide_ == mostHigh_; }
  int mostSquares() const { return mostWide_ * mostHigh_; }
  Bounds boundsOf(U32 word) const { return Bounds().with(placeOf(word), lengthOf(word)); }

  /// Each way to lay a word across a letter that it shares and that no other word crosses. On an
  /// empty board, both ways in the middle. It is good until the next call.
  std::span<const Placement> crossingsFor(U32 word);
  struct Trial {
    U32 word;
    Placement place;
  };
  /// The same for every word that is waiting, but only where there is room for its length.
  std::span<const Trial> trials();
  Verdict judge(U32 word, Placement place) const;

  /// Only where judge() allows.
  void place(U32 word, Placement place);
  void withdraw(U32 word);
  void restore(const Layout& layout);
  /// As restore(), even after the journal has taken the words back to an earlier step.
  void rebuild(const Layout& layout);

  /// The words that must go too after some have been withdrawn: one of any two that lie side by
  /// side with nothing to join them, and then those that are cut off from the largest piece.
  std::vector<U32> looseWords();

 private:
  struct Square {
    std::uint16_t letter = 0;
    /// The words through it, across and down, each plus one.
    std::array<std::uint16_t, 2> words{};
  };
  /// Not a power of two, which would put a column's squares in a few lines of the cache.
  static constexpr int kSide = 500;

  static std::size_t indexOf(Placement place, int index) {
    return static_cast<std::size_t>(place.y(index)) * kSide +
           static_cast<std::size_t>(place.x(index));
  }
  static std::ptrdiff_t strideOf(bool down) { return down ? kSide : 1; }
  /// How far a word could go from a square, were its letters right.
  int roomFrom(const Square* square, bool down, int way) const;
  bool isBesideAnother(U32 word) const;
  void gatherPiece(U32 first, std::vector<U32>& piece);

  const Lexicon* words_;
  int mostWide_;
  int mostHigh_;
  /// The one thing that is logged. The rest is only read by the builder, at the furthest step.
  std::vector<U32> places_;
  std::vector<Square> squares_;
  Bounds bounds_;
  U32 placed_ = 0;
  int crossings_ = 0;
  std::vector<Placement> found_;
  std::vector<Trial> trials_;
  std::vector<std::uint8_t> isGathered_;
};

}  // namespace clew::crossword
