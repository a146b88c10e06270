// Places each word at its best crossing. Then, round after round, it withdraws a few words and
// places them again, and takes the round back if the grid is worse. Early on it puts up with a
// little worse, which lets it out of dead ends (ruin and recreate, with simulated annealing).

#include <cstdlib>
#include <limits>
#include <utility>

#include "features/crossword/builder_run.hpp"

namespace clew::crossword::backtracking {
namespace {

enum Line : std::uint8_t { Next, Try, Place, PutAside, Withdraw, WithdrawLoose, Keep, Undo };

// What a grid costs, in tenths of a square.
constexpr int kSquare = 10;
constexpr int kCrossing = 220;
constexpr int kMissingWord = 5000;
/// For each square by which the longer side passes one and a half times the shorter.
constexpr int kLopsided = 40;
/// Past so many squares a word, and short of so many crossings, each counts three times.
constexpr int kRoomyTenths = 123;
constexpr int kSparseHundredths = 113;
/// The most by which a round may make the grid worse.
constexpr int kFirstSlack = 900;
constexpr int kLastSlack = 150;
/// The most that chance adds to a place's cost, so that a round seldom repeats itself.
constexpr U32 kWhim = 400;

constexpr int kEdgePercent = 20;
/// A round that would withdraw more than this is not worth its steps.
constexpr std::size_t kMostWithdrawn = 10;
constexpr std::size_t kMostMissingTried = 3;

/// A short list needs about as long as one of fifty, unless it is only a handful.
U32 stepsFor(BuilderRun& run) {
  const U32 words = run.board().words().size();
  return 40'000 * (words < 12 ? words / 2 * words / 2 : std::clamp(words, 50U, 150U)) *
         static_cast<U32>(run.effort());
}

int costOf(const Bounds& bounds) {
  const int longer = std::max(bounds.width(), bounds.height());
  const int shorter = std::min(bounds.width(), bounds.height());
  return kSquare * bounds.area() + kLopsided * std::max(longer - shorter * 3 / 2, 0);
}

int costOf(const Board& board) {
  const auto missing = static_cast<int>(board.words().size() - board.placedCount());
  // A grid that is good in one way must not be poor in the other, so past a point each costs more.
  const auto words = static_cast<int>(board.placedCount());
  const int sprawl = std::max(board.bounds().area() - kRoomyTenths * words / 10, 0);
  const int lack = std::max((kSparseHundredths * words + 99) / 100 - board.crossings(), 0);
  return costOf(board.bounds()) + 2 * kSquare * sprawl +
         kCrossing * (2 * lack - board.crossings()) + kMissingWord * missing;
}

/// The best of the places that are shown to it.
class Choice {
 public:
  void consider(BuilderRun& run, U32 word, Placement place) {
    const Board& board = run.board();
    const Verdict verdict = board.judge(word, place);
    if (verdict.kind != Verdict::Fits) return;
    // Words drawn to the middle leave the edges thin, so that a later round can trim them.
    const Bounds& bounds = board.bounds();
    const int last = board.lengthOf(word) - 1;
    const int fromMiddle = std::abs(place.x() + place.x(last) - bounds.left - bounds.right) +
                           std::abs(place.y() + place.y(last) - bounds.top - bounds.bottom);
    const int cost = costOf(bounds.with(place, last + 1)) - kCrossing * verdict.figure +
                     fromMiddle + static_cast<int>(run.random().below(kWhim));
    if (cost >= cost_) return;
    cost_ = cost;
    best_ = place;
  }
  Placement best() const { return best_; }

 private:
  Placement best_;
  int cost_ = std::numeric_limits<int>::max();
};

/// The words on one edge of the grid, or in a small patch of it.
std::vector<U32> wordsToWithdraw(const Board& board, Random& random) {
  Bounds patch = board.bounds();
  const auto below = [&](int bound) {
    return static_cast<int>(random.below(static_cast<U32>(bound)));
  };
  if (random.percent(kEdgePercent)) {
    const bool isFirst = random.coin();
    const bool isRow = random.coin();
    int& from = isRow ? patch.top : patch.left;
    int& to = isRow ? patch.bottom : patch.right;
    from = to = isFirst ? from : to;
  } else {
    const int x = patch.left + below(patch.width());
    const int y = patch.top + below(patch.height());
    patch = {x - below(2), y - below(2), x + below(2), y + below(2)};
  }
  std::vector<U32> words;
  for (U32 word = 0; word < board.words().size(); ++word) {
    if (board.placeOf(word) && board.boundsOf(word).meets(patch)) words.push_back(word);
  }
  return words;
}

/// Adds a few of the words that were missing before the round, and shuffles.
void lineUp(std::vector<U32>& waiting, const Layout& before, Random& random) {
  const auto count = static_cast<U32>(before.size());
  const std::size_t most = waiting.size() + kMostMissingTried;
  for (U32 i = 0, first = random.below(count); i < count && waiting.size() < most; ++i) {
    if (!before[(first + i) % count]) waiting.push_back((first + i) % count);
  }
  for (auto left = static_cast<U32>(waiting.size()); left > 1; --left)
    std::swap(waiting[left - 1], waiting[random.below(left)]);
}

/// The layout that each round starts from, and the best so far.
class Annealing {
 public:
  explicit Annealing(BuilderRun& run)
      : run_(&run),
        kept_(run.layout()),
        best_(kept_),
        keptCost_(costOf(run.board())),
        bestCost_(keptCost_),
        budget_(stepsFor(run)) {}

  bool hasStepsLeft() const { return run_->steps() < budget_; }
  const Layout& kept() const { return kept_; }
  const Layout& best() const { return best_; }

  /// Keeps what a round has made, if it is good enough.
  bool keeps() {
    const std::int64_t left = budget_ - std::min(run_->steps(), budget_);
    const auto slack = static_cast<U32>(kLastSlack + (kFirstSlack - kLastSlack) * left / budget_);
    const int cost = costOf(run_->board());
    if (cost > keptCost_ + static_cast<int>(run_->random().below(slack))) return false;
    keptCost_ = cost;
    kept_ = run_->layout();
    if (cost < bestCost_) best_ = kept_;
    bestCost_ = std::min(cost, bestCost_);
    return true;
  }

 private:
  BuilderRun* run_;
  Layout kept_;
  Layout best_;
  int keptCost_;
  int bestCost_;
  U32 budget_;
};

/// Places the word where it was chosen to go, if anywhere.
Pace::StepPause settle(BuilderRun& run, U32 word, Placement place) {
  if (!place) return run.step(PutAside, Deed::PutAside, word);
  run.board().place(word, place);
  return run.step(Place, Deed::Placed, word, place);
}

Steps place(BuilderRun& run) {
  for (U32 word = 0; word < run.board().words().size(); ++word) {
    co_await run.step(Next, Deed::Chose, word);
    Choice choice;
    for (const Placement place : run.board().crossingsFor(word)) {
      choice.consider(run, word, place);
      co_await run.step(Try, Deed::Tried, word, place);
    }
    co_await settle(run, word, choice.best());
  }
}

Steps improve(BuilderRun& run) {
  Board& board = run.board();
  Annealing annealing(run);
  std::vector<U32> waiting;
  while (annealing.hasStepsLeft()) {
    run.beginRound();
    waiting.clear();
    std::vector<U32> leaving = wordsToWithdraw(board, run.random());
    for (Line line = Withdraw;
         !leaving.empty() && waiting.size() + leaving.size() <= kMostWithdrawn;
         line = WithdrawLoose) {
      for (const U32 word : leaving) {
        const Placement was = board.placeOf(word);
        board.withdraw(word);
        waiting.push_back(word);
        co_await run.step(line, Deed::Withdrew, word, was);
      }
      leaving = board.looseWords();
    }
    const bool isWhole = leaving.empty();
    if (isWhole) lineUp(waiting, annealing.kept(), run.random());

    // A word that finds no place gets one more turn, after the others.
    for (std::size_t turn = 0, firstTurns = waiting.size(); isWhole && turn < waiting.size();
         ++turn) {
      const U32 word = waiting[turn];
      co_await run.step(Next, Deed::Chose, word);
      Choice choice;
      for (const Placement place : board.crossingsFor(word)) {
        // The first must go somewhere new.
        if (turn == 0 && place == annealing.kept()[word]) continue;
        choice.consider(run, word, place);
        co_await run.step(Try, Deed::Tried, word, place);
      }
      if (!choice.best() && turn + 1 < firstTurns) waiting.push_back(word);
      co_await settle(run, word, choice.best());
    }

    const bool isKept = isWhole && annealing.keeps();
    board.restore(annealing.kept());
    co_await run.step(isKept ? Keep : Undo, isKept ? Deed::Kept : Deed::Undid);
  }
  board.restore(annealing.best());
}

}  // namespace

Builder entry() {
  return {"backtracking",
          "Backtracking",
          "Takes words out again to place more of them, more tightly, with more crossings.",
          {"for each word that is waiting:", "  try it across each shared letter",
           "  place it at the best that fits", "  if none fits, put it aside",
           "withdraw an edge's or a patch's words", "withdraw those that this leaves loose",
           "if the grid is no worse, keep it", "otherwise go back to the last one kept"},
          place,
          improve};
}

}  // namespace clew::crossword::backtracking
