#include "base/text.hpp"
#include "features/crossword/tab/telling.hpp"

namespace clew::crossword {
namespace {

using Sentence = std::vector<std::string>;

Json placeJson(Placement place) {
  return place ? Json::array({place.x(), place.y(), place.isDown()}) : Json();
}

Sentence sentenceOfTrial(const Spelling& word, Placement place, Verdict verdict) {
  const std::string text = word.text();
  const auto letter = [&] { return word.letters[static_cast<std::size_t>(verdict.figure)]; };
  switch (verdict.kind) {
    case Verdict::Fits:
      return {"", text,
              place.isDown() ? " fits here going down, with " : " fits here going across, with ",
              counted(static_cast<std::size_t>(verdict.figure), "crossing"), "."};
    case Verdict::Clashes:
      return {"", text, " is refused: its ", letter(), " would land on another letter."};
    case Verdict::RunsAlong:
      return {"", text, " is refused: it would run along a word that is there."};
    case Verdict::TouchesSide:
      return {"", text, " is refused: its ", letter(), " would lie beside another word."};
    case Verdict::TouchesEnd:
      return {"", text, " is refused: a letter is in the square just ",
              verdict.figure < 0 ? "before" : "after", " it."};
    default: return {"", text, " is refused: the grid would be too large."};
  }
}

Sentence sentenceOf(const BuilderRun::Note& note, Board& board) {
  const auto text = [&] { return board.words()[note.word].spelling.text(); };
  const std::string round = withCommas(note.round);
  switch (note.deed) {
    case Deed::Chose:
      if (board.placedCount() == 0)
        return {"The grid is empty, so ", text(), " goes in the middle."};
      return {"Next is ", text(), ". The letters that it shares give it ",
              counted(board.crossingsFor(note.word).size(), "place"), " to try."};
    case Deed::Tried:
      return sentenceOfTrial(board.words()[note.word].spelling, note.place,
                             board.judge(note.word, note.place));
    case Deed::Placed:
      return {"", text(),
              note.place.isDown() ? " is placed, going down." : " is placed, going across."};
    case Deed::PutAside: return {"", text(), " fits nowhere for now, so it is put aside."};
    case Deed::Withdrew:
      return {"Round ", round, " withdraws ", text(), ", to look for something better."};
    case Deed::Kept:
      return {"Round ", round, " has left the grid better, or not much worse, so it is kept."};
    case Deed::Undid:
      return {"Round ", round, " came to nothing, so the grid goes back to how it was."};
    case Deed::TookGrid:
      return {"Round ", round, " takes up a grid that was kept, whose last word was ", text(), "."};
    case Deed::KeptGrids:
      return {"Round ", round, " keeps the best ",
              note.word > 1 ? counted(note.word, "grid") : "grid",
              " with one more word, and drops the rest."};
    case Deed::Finished:
      return {"Finished, with ", counted(board.placedCount(), "word"), " and ",
              counted(static_cast<std::size_t>(board.crossings()), "crossing"), "."};
    default:
      if (board.placedCount() == 0)
        return {"The grid is empty, and the words wait, longest first."};
      return {"Every word has had its turn, and the grid holds ",
              counted(board.placedCount(), "word"), "."};
  }
}

}  // namespace

Json builderRunToJson(const BuilderRun& run, Board& board) {
  const BuilderRun::Note note = run.note();
  const Bounds& bounds = board.bounds();
  const bool hasLine = note.deed != Deed::None && note.deed != Deed::Finished;
  Json json{{"builder", run.builder().id},
            {"places", Json::array()},
            {"bounds", board.placedCount() > 0
                           ? Json{bounds.left, bounds.top, bounds.width(), bounds.height()}
                           : Json()},
            {"placed", board.placedCount()},
            {"crossings", board.crossings()},
            {"finished", note.deed == Deed::Finished},
            {"line", hasLine ? Json(note.line) : Json()},
            {"sentence", sentenceOf(note, board)}};
  for (const Placement place : board.layout()) json["places"].push_back(placeJson(place));
  return json;
}

}  // namespace clew::crossword
