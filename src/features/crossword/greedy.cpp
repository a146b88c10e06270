// Longest word first, each at a random crossing that fits. Nothing is ever undone.

#include "features/crossword/builder_run.hpp"

namespace clew::crossword::greedy {
namespace {

enum Line : std::uint8_t { Next, Try, Place, PutAside, Again };

Steps placeTheRest(BuilderRun& run, Line choosing) {
  Board& board = run.board();
  std::vector<Placement> fitting;
  for (U32 word = 0; word < board.words().size(); ++word) {
    if (board.placeOf(word)) continue;
    co_await run.step(choosing, Deed::Chose, word);
    fitting.clear();
    for (const Placement place : board.crossingsFor(word)) {
      if (board.judge(word, place).kind == Verdict::Fits) fitting.push_back(place);
      co_await run.step(Try, Deed::Tried, word, place);
    }
    if (fitting.empty()) {
      co_await run.step(PutAside, Deed::PutAside, word);
      continue;
    }
    board.place(word, fitting[run.random().below(static_cast<U32>(fitting.size()))]);
    co_await run.step(Place, Deed::Placed, word, board.placeOf(word));
  }
}

}  // namespace

Builder entry() {
  return {"greedy",
          "Greedy",
          "Longest first, each at a random crossing that fits. It never undoes.",
          {"for each word, longest first:", "  try it across each shared letter",
           "  place it at a random one that fits", "  if none fits, put it aside",
           "give those put aside a second try"},
          [](BuilderRun& run) { return placeTheRest(run, Next); },
          [](BuilderRun& run) { return placeTheRest(run, Again); }};
}

}  // namespace clew::crossword::greedy
