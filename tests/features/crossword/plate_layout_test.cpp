#include "features/crossword/tab/plate_layout.hpp"

#include <gtest/gtest.h>

#include <map>

#include "features/crossword/tab/build_player.hpp"

namespace clew::crossword {
namespace {

Plan planOfFive() {
  return planFromJson(parseJson(R"({"effort": 1, "entries":
    [["cafe", ""], ["egg", ""], ["cup", ""], ["teapot", ""], ["saucer", ""]]})"));
}

void stepTo(BuildPlayer& player, Step step) {
  player.seek({Lockstep::kFirst, step});
  while (player.isSeeking()) player.advance(0, Deadline::never());
}

bool hasPlateAt(const PlateLayout& layout, Point centre) {
  for (auto rest = layout.plates(); !rest.empty(); rest = rest.subspan(8)) {
    const Box plate{{rest[0], rest[1]}, {rest[2], rest[3]}};
    if (lengthOf(plate.centre() + layout.corner() - centre) < 1e-3) return true;
  }
  return false;
}

TEST(PlateLayout, EveryLetterLiesOnAPlateAndAWordThatIsOnlyTriedCoversNone) {
  BuildPlayer player(planOfFive());
  int refusals = 0;
  for (Step step = 0; step < 60; ++step) {
    stepTo(player, step);
    const Board& board = player.boardOf(0);
    PlateLayout layout;
    layout.layOut(board, player.timeline()[0].note(), false);

    std::map<std::pair<int, int>, U32> shown;
    for (const auto& [word, place, ink] : layout.writing()) {
      refusals += ink == Palette::Frontier ? 1 : 0;
      for (int i = 0; i < board.lengthOf(word); ++i) {
        shown[{place.x(i), place.y(i)}] = board.words()[word].letters[static_cast<U32>(i)];
        ASSERT_TRUE(hasPlateAt(layout, {place.x(i) + 0.5, place.y(i) + 0.5})) << step;
      }
    }
    for (U32 word = 0; word < board.words().size(); ++word) {
      const Placement place = board.placeOf(word);
      for (int i = 0; place && i < board.lengthOf(word); ++i)
        ASSERT_EQ((shown[{place.x(i), place.y(i)}]),
                  board.words()[word].letters[static_cast<U32>(i)]);
    }
  }
  EXPECT_GT(refusals, 0);
}

TEST(PlateLayout, AWordOnAnEmptyBoardIsWhollyInView) {
  BuildPlayer player(planFromJson(parseJson(R"({"build": "beam", "effort": 1, "entries":
    [["supernova", ""], ["sun", ""], ["electromagnetism", ""], ["constellation", ""]]})")));
  PlateLayout layout;
  int words = 0;
  for (Step step = 0; player.boardOf(0).placedCount() == 0; stepTo(player, ++step)) {
    layout.layOut(player.boardOf(0), player.timeline()[0].note(), true);
    words += layout.writing().empty() ? 0 : 1;
    for (auto rest = layout.plates(); !rest.empty(); rest = rest.subspan(8)) {
      EXPECT_GE(std::min(rest[0], rest[1]), 0) << step;
      EXPECT_LE(rest[0] + rest[2], layout.extent().x) << step;
      EXPECT_LE(rest[1] + rest[3], layout.extent().y) << step;
    }
  }
  EXPECT_GE(words, 4);
}

TEST(PlateLayout, WhilePlayingTheViewGlidesToWhereItWouldRest) {
  BuildPlayer player(planOfFive());
  const auto widthAt = [&](PlateLayout& layout, Step step, bool gently) {
    stepTo(player, step);
    layout.layOut(player.boardOf(0), player.timeline()[0].note(), gently);
    return layout.extent().x;
  };
  PlateLayout moving;
  PlateLayout still;
  const double before = widthAt(moving, 40, true);
  const double atRest = widthAt(still, kEnd, false);
  const double next = widthAt(moving, kEnd, true);
  EXPECT_LT(atRest, next);
  EXPECT_LT(next, before);
}

}  // namespace
}  // namespace clew::crossword
