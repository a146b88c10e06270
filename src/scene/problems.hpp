// Ready-made problems: open ground on which searches show how they differ.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "base/random.hpp"
#include "maze/drawing.hpp"

namespace clew {

struct Problem {
  static constexpr Size kDefaultSize{31, 21};
  static constexpr Size kSmallest{9, 7};

  std::string_view id;
  std::string_view name;
  std::string_view summary;
  /// Links hold only its id, so what these two give must never change.
  void (*draw)(Drawing& tiles, Random& random);
  /// The start and the goal.
  std::array<Place, 2> (*endsIn)(Size size);

  Drawing drawn(Size size, std::string_view seed) const;
};

std::span<const Problem> problems();

}  // namespace clew
