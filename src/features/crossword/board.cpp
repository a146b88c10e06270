#include "features/crossword/board.hpp"

#include <utility>

namespace clew::crossword {
namespace {

/// Words keep this far from the paper's edge, so that any that is tried lies on it.
constexpr int kMargin = Plan::kLongestWord + 2;

}  // namespace

Board::Board(const Lexicon& words, const Plan& plan)
    : words_(&words),
      mostWide_(plan.width > 0 ? plan.width : Plan::kLongestSide),
      mostHigh_(plan.height > 0 ? plan.height : Plan::kLongestSide),
      places_(words.size()),
      squares_(std::size_t{kSide} * kSide) {}

Layout Board::layout() const {
  Layout layout(places_.size());
  std::ranges::transform(places_, layout.begin(), [](U32 bits) { return Placement(bits); });
  return layout;
}

std::span<const Placement> Board::crossingsFor(U32 word) {
  found_.clear();
  if (placed_ == 0) found_ = {{kSide / 2, kSide / 2, false}, {kSide / 2, kSide / 2, true}};
  for (int index = 0; index < lengthOf(word); ++index) {
    for (const Lexicon::Use use :
         words().usesOf(words()[word].letters[static_cast<std::size_t>(index)])) {
      const Placement other = placeOf(use.word);
      if (!other) continue;
      const bool down = !other.isDown();
      if (squares_[indexOf(other, use.index)].words[down ? 1 : 0] != 0) continue;
      found_.emplace_back(other.x(use.index) - (down ? 0 : index),
                          other.y(use.index) - (down ? index : 0), down);
    }
  }
  return found_;
}

int Board::roomFrom(const Square* square, bool down, int way) const {
  const std::ptrdiff_t aside = strideOf(!down);
  const int most = lengthOf(0) - 1;
  for (int room = 0; room < most; ++room) {
    square += way * strideOf(down);
    const int beside = square->letter == 0 ? square[-aside].letter | square[aside].letter : 0;
    if ((beside | square->words[down ? 1 : 0]) != 0) return room;
  }
  return most;
}

std::span<const Board::Trial> Board::trials() {
  trials_.clear();
  for (U32 word = 0; word < words().size(); ++word) {
    if (placed_ == 0) {
      for (const Placement place : crossingsFor(word)) trials_.push_back({word, place});
    }
    const Placement there = placeOf(word);
    const bool down = !there.isDown();
    for (int index = 0; there && index < lengthOf(word); ++index) {
      const Square* square = &squares_[indexOf(there, index)];
      if (square->words[down ? 1 : 0] != 0) continue;
      const int before = roomFrom(square, down, -1);
      const int after = roomFrom(square, down, 1);
      if (before + after == 0) continue;
      for (const Lexicon::Use use : words().usesOf(square->letter)) {
        if (placeOf(use.word) || use.index > before || lengthOf(use.word) - use.index > after + 1)
          continue;
        trials_.push_back({use.word,
                           {there.x(index) - (down ? 0 : use.index),
                            there.y(index) - (down ? use.index : 0), down}});
      }
    }
  }
  return trials_;
}

Verdict Board::judge(U32 word, Placement place) const {
  const int length = lengthOf(word);
  const std::ptrdiff_t along = strideOf(place.isDown());
  const std::ptrdiff_t aside = strideOf(!place.isDown());
  const Square* square = &squares_[indexOf(place, 0)];
  if (square[-along].letter != 0) return {Verdict::TouchesEnd, -1};
  if (square[length * along].letter != 0) return {Verdict::TouchesEnd, length};
  int crossings = 0;
  int index = 0;
  for (const U32 letter : words()[word].letters) {
    if (square->letter == 0) {
      if ((square[-aside].letter | square[aside].letter) != 0) return {Verdict::TouchesSide, index};
    } else {
      if (square->letter != letter) return {Verdict::Clashes, index};
      if (square->words[place.isDown() ? 1 : 0] != 0) return {Verdict::RunsAlong, index};
      ++crossings;
    }
    square += along;
    ++index;
  }
  const Bounds grown = bounds_.with(place, length);
  const bool isOnPaper = std::min(grown.left, grown.top) >= kMargin &&
                         std::max(grown.right, grown.bottom) < kSide - kMargin;
  if (grown.width() > mostWide_ || grown.height() > mostHigh_ || !isOnPaper)
    return {Verdict::TooLarge};
  return {Verdict::Fits, crossings};
}

void Board::place(U32 word, Placement place) {
  int index = 0;
  for (const U32 letter : words()[word].letters) {
    Square& square = squares_[indexOf(place, index++)];
    crossings_ += square.letter != 0 ? 1 : 0;
    square.letter = static_cast<std::uint16_t>(letter);
    square.words[place.isDown() ? 1 : 0] = static_cast<std::uint16_t>(word + 1);
  }
  Journal::write(places_[word], place.bits());
  bounds_ = bounds_.with(place, index);
  ++placed_;
}

void Board::withdraw(U32 word) {
  const Placement place = placeOf(word);
  const Bounds own = boundsOf(word);
  for (int index = 0; index < lengthOf(word); ++index) {
    Square& square = squares_[indexOf(place, index)];
    square.words[place.isDown() ? 1 : 0] = 0;
    const bool isCrossed = square.words[place.isDown() ? 0 : 1] != 0;
    crossings_ -= isCrossed ? 1 : 0;
    if (!isCrossed) square.letter = 0;
  }
  Journal::write(places_[word], 0);
  --placed_;
  if (own.left > bounds_.left && own.top > bounds_.top && own.right < bounds_.right &&
      own.bottom < bounds_.bottom)
    return;
  bounds_ = {};
  for (U32 other = 0; other < words().size(); ++other) {
    if (placeOf(other)) bounds_ = bounds_.with(placeOf(other), lengthOf(other));
  }
}

void Board::restore(const Layout& layout) {
  for (U32 word = 0; word < words().size(); ++word) {
    if (placeOf(word) && placeOf(word) != layout[word]) withdraw(word);
  }
  for (U32 word = 0; word < words().size(); ++word) {
    if (layout[word] && !placeOf(word)) place(word, layout[word]);
  }
}

void Board::rebuild(const Layout& layout) {
  std::ranges::fill(squares_, Square());
  for (U32& bits : places_) Journal::write(bits, 0);
  bounds_ = {};
  placed_ = 0;
  crossings_ = 0;
  restore(layout);
}

bool Board::isBesideAnother(U32 word) const {
  const Placement place = placeOf(word);
  const std::ptrdiff_t aside = strideOf(!place.isDown());
  for (int index = 0; index < lengthOf(word); ++index) {
    const Square* square = &squares_[indexOf(place, index)];
    if (square->words[place.isDown() ? 0 : 1] == 0 &&
        (square[-aside].letter | square[aside].letter) != 0)
      return true;
  }
  return false;
}

void Board::gatherPiece(U32 first, std::vector<U32>& piece) {
  piece.assign(1, first);
  isGathered_[first] = 1;
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const Placement place = placeOf(piece[i]);
    const int length = lengthOf(piece[i]);
    for (int index = 0; index < length; ++index) {
      const std::optional<U32> other = wordCrossing(place, index);
      if (other && std::exchange(isGathered_[*other], 1) == 0) piece.push_back(*other);
    }
  }
}

std::vector<U32> Board::looseWords() {
  for (U32 word = 0; word < words().size(); ++word) {
    if (placeOf(word) && isBesideAnother(word)) return {word};
  }
  isGathered_.assign(words().size(), 0);
  std::vector<U32> largest;
  std::vector<U32> piece;
  std::vector<U32> loose;
  for (U32 word = 0; word < words().size(); ++word) {
    if (!placeOf(word) || isGathered_[word] != 0) continue;
    gatherPiece(word, piece);
    if (piece.size() > largest.size()) std::swap(piece, largest);
    loose.insert(loose.end(), piece.begin(), piece.end());
  }
  return loose;
}

}  // namespace clew::crossword
