// Longest word first, each at a random crossing that fits. Nothing is ever undone.

#include "features/crossword/site.hpp"

namespace clew::crossword::greedy {
namespace {

enum Line : std::uint8_t { Next, Try, Place, PutAside, Again };

Steps placeTheRest(Site& site, Line choosing) {
  Board& board = site.board();
  std::vector<Placement> fitting;
  for (Word word = 0; word < board.words().size(); ++word) {
    if (board.placeOf(word)) continue;
    co_await site.step(choosing, Deed::Chose, word);
    fitting.clear();
    for (const Placement place : board.crossingsFor(word)) {
      if (board.judge(word, place).kind == Verdict::Fits) fitting.push_back(place);
      co_await site.step(Try, Deed::Tried, word, place);
    }
    if (fitting.empty()) {
      co_await site.step(PutAside, Deed::PutAside, word);
      continue;
    }
    board.place(word, fitting[site.random().below(static_cast<Word>(fitting.size()))]);
    co_await site.step(Place, Deed::Placed, word, board.placeOf(word));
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
          [](Site& site) { return placeTheRest(site, Next); },
          [](Site& site) { return placeTheRest(site, Again); }};
}

}  // namespace clew::crossword::greedy
