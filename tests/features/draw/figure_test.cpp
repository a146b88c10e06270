#include "features/draw/figure.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <functional>

namespace clew::test {
namespace {

using Ink4 = std::array<std::uint8_t, 4>;
using Drawn = std::function<Ink4(int, int)>;
constexpr Ink4 kPen{0, 0, 0, 255};
constexpr Ink4 kSheet{255, 255, 255, 255};
constexpr int kSide = 120;

double fromMiddle(int x, int y) { return std::hypot(x - 59.5, y - 59.5); }

/// How many pixels of the figure differ from a shape.
int errorsIn(const Drawn& picture, const std::function<bool(int, int)>& isInShape,
             const FigureSettings& settings = {}) {
  std::vector<std::uint8_t> rgba;
  for (int i = 0; i < kSide * kSide; ++i)
    std::ranges::copy(picture(i % kSide, i / kSide), std::back_inserter(rgba));
  const PictureFigure figure({kSide, kSide}, rgba, settings);
  int errors = 0;
  for (int i = 0; i < kSide * kSide; ++i)
    errors +=
        (figure.mask[static_cast<std::size_t>(i)] != 0) != isInShape(i % kSide, i / kSide) ? 1 : 0;
  return errors;
}

TEST(Figure, ADiscIsFoundHoweverItIsDrawn) {
  const auto isInDisc = [](int x, int y) { return fromMiddle(x, y) < 40; };
  const auto disc = [&](Ink4 ink, Ink4 paper) -> Drawn {
    return [=](int x, int y) { return isInDisc(x, y) ? ink : paper; };
  };
  const auto framed = [&](int margin) -> Drawn {
    return [=](int x, int y) {
      const int depth = std::min({x, y, kSide - 1 - x, kSide - 1 - y});
      if (depth == margin - 1 || depth == margin + 3) return Ink4{128, 128, 128, 255};
      return isInDisc(x, y) || (depth >= margin && depth < margin + 3) ? kPen : kSheet;
    };
  };
  const Drawn penLine = [&](int x, int y) {
    return isInDisc(x, y) && fromMiddle(x, y) > 37 ? kPen : kSheet;
  };
  int index = 0;
  for (const Drawn& picture :
       {disc(kPen, kSheet), disc(kSheet, kPen), disc({255, 220, 230, 255}, kSheet),
        disc(kSheet, {0, 0, 0, 0}), penLine, framed(0), framed(6)})
    EXPECT_EQ(errorsIn(picture, isInDisc), 0) << index++;
}

TEST(Figure, OneThatIsCroppedTightlyIsNotInverted) {
  const auto isInCross = [](int x, int y) {
    return std::abs(x - 59.5) < 42 || std::abs(y - 59.5) < 42;
  };
  EXPECT_EQ(errorsIn([&](int x, int y) { return isInCross(x, y) ? kPen : kSheet; }, isInCross), 0);
}

TEST(Figure, ABoldRingKeepsItsHoleUnlessAskedAndEachChoiceCanBeOverruled) {
  const auto isInRing = [](int x, int y) { return fromMiddle(x, y) < 40 && fromMiddle(x, y) > 20; };
  const Drawn ring = [&](int x, int y) {
    return isInRing(x, y) ? Ink4{150, 150, 150, 255} : kSheet;
  };
  EXPECT_EQ(errorsIn(ring, isInRing), 0);
  EXPECT_EQ(
      errorsIn(ring, [](int x, int y) { return fromMiddle(x, y) < 40; }, {.fillInside = true}), 0);
  EXPECT_EQ(errorsIn(ring, std::not_fn(isInRing), {.invert = true}), 0);
  EXPECT_EQ(errorsIn(ring, [](int /*x*/, int /*y*/) { return false; }, {.threshold = 120}), 0);
}

}  // namespace
}  // namespace clew::test
