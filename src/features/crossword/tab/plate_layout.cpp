#include "features/crossword/tab/plate_layout.hpp"

#include <algorithm>

namespace clew::crossword {
namespace {

/// In squares: the least that is shown, and the room around a grid for the words that are tried.
constexpr double kLeastSide = 13;
constexpr double kRoom = 3;
constexpr double kLine = 0.07;
/// While playing, the share of the way to its target that the view goes in a frame.
constexpr double kEasing = 0.12;

Box squareOf(Placement place, int letter) {
  return {{1.0 * place.x(letter), 1.0 * place.y(letter)}, {1, 1}};
}

Box boxOf(const Bounds& bounds) {
  return {{1.0 * bounds.left, 1.0 * bounds.top}, {1.0 * bounds.width(), 1.0 * bounds.height()}};
}

bool hasWordInHand(const BuilderRun::Note& note) {
  return note.deed != Deed::None && note.deed != Deed::Finished && note.place;
}

bool showsPlacing(const BuilderRun::Note& note) {
  return note.deed == Deed::Placed || note.deed == Deed::TookGrid;
}

}  // namespace

void PlateLayout::layOut(const Board& board, const BuilderRun::Note& note, bool gently) {
  const bool isEmpty = board.placedCount() == 0;
  const bool finished = note.deed == Deed::Finished;
  if (!isEmpty) {
    follow(boxOf(board.bounds()), finished, gently);
  } else {
    centreOn(hasWordInHand(note) ? boxOf(Bounds().with(note.place, board.lengthOf(note.word)))
                                 : Box{});
  }

  isMirrored_ = board.words().isRightToLeft();
  plates_.clear();
  writing_.clear();
  if (!isEmpty && !finished)
    addPlate(boxOf(board.bounds()), Palette::Faint, {.inset = -0.1, .line = 0.01});
  const bool isLooking = note.deed == Deed::Chose || note.deed == Deed::Tried;
  // A word that is only being tried lies under those that are there.
  if (hasWordInHand(note) && !showsPlacing(note)) {
    for (int i = 0; i < board.lengthOf(note.word); ++i)
      addPlate(squareOf(note.place, i), Palette::Ground, {});
  }
  addPlacedWords(board, isLooking ? board.words()[note.word].letters : std::span<const U32>());
  if (hasWordInHand(note)) addWordInHand(board, note);
}

void PlateLayout::follow(Box grid, bool finished, bool gently) {
  const auto padded = [finished](double side) {
    return finished ? std::max(side + 0.5, 0.6 * kLeastSide)
                    : std::max(side + 2 * kRoom, kLeastSide);
  };
  const bool isNear = extent_ && lengthOf(grid.centre() - middle_) <= extent_->x / 3;
  const double share = gently && isNear ? kEasing : 1;
  middle_ = middle_ * (1 - share) + grid.centre() * share;
  extent_ = extent() * (1 - share) + Point{padded(grid.size.x), padded(grid.size.y)} * share;
}

void PlateLayout::centreOn(Box word) {
  middle_ = word.centre();
  extent_ = Point{std::max(word.size.x + 1, kLeastSide), std::max(word.size.y + 1, kLeastSide)};
}

Box PlateLayout::placeOf(Box squares) const {
  const Point at = squares.origin - corner();
  return {{isMirrored_ ? extent().x - at.x - squares.size.x : at.x, at.y}, squares.size};
}

void PlateLayout::addPlate(Box box, Palette::Role colour, Edge edge) {
  const Point inset{edge.inset, edge.inset};
  const Point at = placeOf(box).origin + inset;
  const Point size = box.size - inset * 2;
  for (const double number :
       {at.x, at.y, size.x, size.y, static_cast<double>(colour), edge.line, edge.dash, edge.corner})
    plates_.push_back(static_cast<float>(number));
}

void PlateLayout::addPlacedWords(const Board& board, std::span<const U32> litLetters) {
  for (U32 word = 0; word < board.words().size(); ++word) {
    const Placement place = board.placeOf(word);
    if (!place) continue;
    writing_.push_back({word, place, Palette::Head});
    for (int i = 0; const U32 letter : board.words()[word].letters) {
      const Box square = squareOf(place, i++);
      const bool isLit = std::ranges::count(litLetters, letter) > 0;
      addPlate(square, isLit ? Palette::Active : Palette::Floor, {});
      if (!isLit) continue;
      const Box underline{square.origin + Point{0.25, 0.8}, {0.5, 0.06}};
      addPlate(underline, Palette::Head, {.inset = 0, .corner = 0.03});
    }
  }
}

/// Its outline's dashes tell its state as well as its colour does.
void PlateLayout::addWordInHand(const Board& board, const BuilderRun::Note& note) {
  const int length = board.lengthOf(note.word);
  const auto outline = [&](Palette::Role colour, double dash) {
    addPlate(boxOf(Bounds().with(note.place, length)), colour, {.line = kLine, .dash = dash});
  };
  const auto writeBeneath = [&](Palette::Role ink) {
    writing_.insert(writing_.begin(), {note.word, note.place, ink});
  };
  if (showsPlacing(note)) {
    for (int i = 0; i < length; ++i) addPlate(squareOf(note.place, i), Palette::Path, {});
    writing_.push_back({note.word, note.place, Palette::Outline});
    return outline(Palette::Path, 0);
  }
  if (note.deed != Deed::Tried) {
    writeBeneath(Palette::Abandoned);
    return outline(Palette::Abandoned, 0.18);
  }
  const Verdict verdict = board.judge(note.word, note.place);
  if (verdict.kind == Verdict::Fits) {
    writeBeneath(Palette::Head);
    return outline(Palette::Early, 0);
  }
  writeBeneath(Palette::Frontier);
  outline(Palette::Frontier, 0.46);
  if (verdict.kind == Verdict::TooLarge) return;
  addPlate(squareOf(note.place, verdict.figure), Palette::Frontier,
           {.inset = -0.12, .line = kLine, .corner = 0.62});
}

}  // namespace clew::crossword
