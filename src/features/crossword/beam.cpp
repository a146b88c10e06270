// Beam search: it grows many grids at once, a word a round, and after each round keeps only the
// best of them. It searches twice: first with a beam of one grid, and then with a wide one.

#include "features/crossword/best_grids.hpp"
#include "features/crossword/builder_run.hpp"

namespace clew::crossword::beam {
namespace {

enum Line : std::uint8_t { Take, Try, Offer, Narrow };

/// A longer list has more rounds, and more to try in each grid, so it gets fewer grids.
U32 widthFor(BuilderRun& run) {
  const U32 words = std::max(run.board().words().size(), 1U);
  return static_cast<U32>(run.effort()) * std::min(400U, 500'000 / (words * words));
}

/// Of two finished grids, the one with the lower is the better.
auto rankOf(const Board& board) {
  constexpr int kSquaresPerCrossing = 16;
  return std::pair(board.words().size() - board.placedCount(),
                   board.bounds().area() - kSquaresPerCrossing * board.crossings());
}

Steps search(BuilderRun& run, U32 width) {
  Board& board = run.board();
  Layout best = board.layout();
  auto bestRank = rankOf(board);
  BestGrids beam(board, width, run.random().next());
  for (;;) {
    run.beginRound();
    for (const BestGrids::Grid& grid : beam.grids()) {
      board.restore(grid.layout);
      if (rankOf(board) < bestRank)
        std::tie(best, bestRank) = std::pair(grid.layout, rankOf(board));
      if (board.placedCount() > 0)
        co_await run.step(Take, Deed::TookGrid, grid.word, grid.layout[grid.word]);
      for (const auto [word, place] : board.trials()) {
        const Verdict verdict = board.judge(word, place);
        const bool fits = verdict.kind == Verdict::Fits;
        if (fits) beam.offer(grid, word, place, verdict.figure);
        co_await run.step(fits ? Offer : Try, Deed::Tried, word, place);
      }
    }
    if (!beam.keepBestOffers()) break;
    co_await run.step(Narrow, Deed::KeptGrids, static_cast<U32>(beam.grids().size()));
  }
  board.restore(best);
}

}  // namespace

Builder entry() {
  return {
      "beam",
      "Beam search",
      "Grows many grids at once, and keeps the best after each word. Quick, with many crossings.",
      {"for each grid that was kept:", "  try each word where it has room",
       "  if it fits, that makes a new grid", "keep the best new grids, and repeat"},
      [](BuilderRun& run) { return search(run, 1); },
      [](BuilderRun& run) { return search(run, widthFor(run)); },
      2};
}

}  // namespace clew::crossword::beam
