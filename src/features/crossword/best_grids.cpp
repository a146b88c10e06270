#include "features/crossword/best_grids.hpp"

#include <limits>
#include <tuple>

#include "base/random.hpp"

namespace clew::crossword {
namespace {

// What a grid costs, in tenths of a square, while words are still to come.
constexpr int kSquare = 6;
/// More for each square once a side has passed what all the words should need.
constexpr int kSprawl = 6;
constexpr int kSquaresPerTenLetters = 15;
constexpr int kCrossingSaves = 220;
// Long words and rare letters are hard to place later, so it pays to place them early.
constexpr int kLetterSaves = 20;
constexpr int kCommonLetters = 2000;
/// Where there is no room for all the words, short ones leave room for more.
constexpr int kLetterCosts = 30;
/// The most that the seed adds.
constexpr U32 kWhim = 32;

}  // namespace

BestGrids::BestGrids(const Board& board, U32 most, U32 seed)
    : board_(&board),
      most_(most),
      grids_{{.layout = Layout(board.words().size()), .hash = scramble(seed)}},
      dearest_(std::numeric_limits<int>::max()) {
  const Lexicon& words = board.words();
  int letters = 0;
  for (U32 word = 0; word < words.size(); ++word) letters += board.lengthOf(word);
  while (side_ * side_ * 10 < letters * kSquaresPerTenLetters) ++side_;
  const int perLetter = side_ * side_ > board.mostSquares() ? -kLetterCosts : kLetterSaves;
  for (U32 word = 0; word < words.size(); ++word) {
    int uses = 0;
    for (const U32 letter : words[word].letters)
      uses += static_cast<int>(words.usesOf(letter).size());
    bonuses_.push_back(perLetter * board.lengthOf(word) -
                       uses / board.lengthOf(word) * kCommonLetters / letters);
  }
}

/// What a word adds to a grid's hash: itself, and which of its letters cross which.
std::uint64_t BestGrids::hashOf(U32 word, Placement place) const {
  const auto ofLetter = [](U32 owner, int index) {
    return scramble((std::uint64_t{owner} + 1) << 32 | static_cast<U32>(index));
  };
  std::uint64_t hash = ofLetter(word, place.isDown() && !board_->isSquare() ? -2 : -1);
  for (int index = 0; index < board_->lengthOf(word); ++index) {
    const std::optional<U32> other = board_->wordCrossing(place, index);
    if (!other) continue;
    const Placement there = board_->placeOf(*other);
    const int otherIndex = place.x(index) - there.x() + place.y(index) - there.y();
    hash += scramble(ofLetter(word, index) + ofLetter(*other, otherIndex));
  }
  return hash;
}

void BestGrids::offer(const Grid& grid, U32 word, Placement place, int crossings) {
  const Bounds bounds = board_->bounds().with(place, board_->lengthOf(word));
  const int sprawl = std::max(bounds.width(), side_) * std::max(bounds.height(), side_);
  const int cost = kSquare * bounds.area() + kSprawl * sprawl -
                   kCrossingSaves * (board_->crossings() + crossings) - grid.bonus - bonuses_[word];
  if (cost > dearest_) return;
  const std::uint64_t hash = grid.hash + hashOf(word, place);
  const auto whim = static_cast<int>(scramble(hash) % kWhim);
  offers_.push_back({cost + whim, static_cast<U32>(&grid - grids_.data()), hash, word, place});
  if (offers_.size() >= 3 * std::size_t{most_}) dropWorstOffers();
}

void BestGrids::dropWorstOffers() {
  // No two offers tie but equal ones, so every standard library sorts them alike.
  std::ranges::sort(offers_, {}, [](const Offer& offer) {
    return std::tuple(offer.cost, offer.hash, offer.grid, offer.place.bits());
  });
  offers_.erase(std::ranges::unique(offers_, {}, &Offer::hash).begin(), offers_.end());
  if (offers_.size() < most_) return;
  offers_.resize(most_);
  dearest_ = offers_.back().cost;
}

bool BestGrids::keepBestOffers() {
  if (offers_.empty()) return false;
  dropWorstOffers();
  std::ranges::stable_sort(offers_, {}, &Offer::grid);
  std::vector<Grid> grown;
  for (const Offer& offer : offers_) {
    const Grid& grid = grids_[offer.grid];
    grown.push_back({grid.layout, offer.word, offer.hash, grid.bonus + bonuses_[offer.word]});
    grown.back().layout[offer.word] = offer.place;
  }
  grids_ = std::move(grown);
  offers_.clear();
  dearest_ = std::numeric_limits<int>::max();
  return true;
}

}  // namespace clew::crossword
