#pragma once

#include <set>
#include <string>
#include <vector>

#include "features/play/program.hpp"
#include "maze/maze.hpp"
#include "space/compass.hpp"

namespace clew {

/// Runs a program one visible command at a time. It only says what to do: the game does it.
class Interpreter {
 public:
  /// Repeats inside repeats can take years, without ever being in the same state twice.
  static constexpr int kMostActions = 200'000;

  struct Action {
    enum Kind : std::uint8_t { Go, Turn, Think, Ended, Endless };

    Kind kind;
    std::size_t line;
    /// The way to go, which may be into a wall, or to face.
    Port port = kNorth;
    std::string words = {};
  };

  Interpreter(std::vector<Instruction> instructions, Direction heading)
      : instructions_(std::move(instructions)), heading_(heading) {}

  Action next(const Maze& maze, Cell cell, Cell goal);

 private:
  Action go(const Instruction& here, const Maze& maze, Cell cell);
  Action repeatUntilGoal(const Instruction& here, Cell cell, Cell goal);
  void finishBlock(const Instruction& end);

  std::vector<Instruction> instructions_;
  Direction heading_;
  std::size_t next_ = 0;
  /// How far the Go that is being done has got.
  int moves_ = 0;
  /// The rounds done by each Repeat that it is inside.
  std::vector<int> rounds_;
  bool comesRound_ = false;
  int actions_ = 0;
  /// The cells and headings at the top of each "repeat until goal". Nothing else decides what it
  /// does, so to meet one again is to go round for ever.
  std::set<std::tuple<std::size_t, Cell, Direction>> seen_;
};

}  // namespace clew
