// The small language of Program mode. docs/play.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "space/compass.hpp"
#include "space/port.hpp"

namespace clew {

/// One of the map's four directions, or one counted from the way that the player faces.
struct Bearing {
  Direction dir;
  bool isRelative;

  Direction facing(Direction heading) const {
    return isRelative ? turned(heading, static_cast<int>(indexOf(dir))) : dir;
  }
};

struct Instruction {
  /// A block's opening and its End point at each other, and so do an If and its Else.
  enum Kind : std::uint8_t { Go, Turn, Repeat, RepeatUntilGoal, If, Else, End };

  Kind kind;
  /// From 1.
  std::size_t line;
  Bearing bearing{};
  /// The moves or repeats. For an If, 1 to ask for a wall and 0 to ask for none.
  int count = 1;
  std::size_t partner = 0;
};

struct Mistake {
  std::size_t line;
  std::string message;
};

struct Program {
  static constexpr std::size_t kLongestText = 20'000;

  /// It never throws: what is wrong is in `mistake`.
  static Program parse(std::string_view text);

  std::vector<Instruction> instructions;
  std::optional<Mistake> mistake;
};

/// "left", or "to your left".
std::string wordsFor(Bearing bearing);

struct Example {
  std::string_view name;
  std::string_view text;
};
std::vector<Example> examplePrograms();

}  // namespace clew
