#include "features/play/interpreter.hpp"

#include <utility>

#include "base/text.hpp"
#include "space/compass.hpp"

namespace clew {

Interpreter::Action Interpreter::go(const Instruction& here, const Maze& maze, Cell cell) {
  // A move of several cells keeps to the way that it set out.
  const Direction dir = moves_ > 0 ? heading_ : here.bearing.facing(heading_);
  const bool isOpen = maze.passages(cell).has(dir);
  if (isOpen) heading_ = dir;
  if (++moves_ == here.count || !isOpen) {
    moves_ = 0;
    ++next_;
  }
  return {Action::Go, here.line, dir, isOpen ? "" : "You can't go " + wordsFor(here.bearing) + "!"};
}

Interpreter::Action Interpreter::repeatUntilGoal(const Instruction& here, Cell cell, Cell goal) {
  if (cell != goal && !seen_.emplace(next_, cell, heading_).second) {
    return {Action::Endless, here.line, heading_,
            "This \"repeat\" would go round and round for ever without reaching the goal, so I "
            "stopped it."};
  }
  next_ = cell == goal ? here.partner + 1 : next_ + 1;
  return {Action::Think, here.line};
}

void Interpreter::finishBlock(const Instruction& end) {
  const Instruction& opening = instructions_[end.partner];
  if (opening.kind == Instruction::Repeat) comesRound_ = ++rounds_.back() < opening.count;
  if (opening.kind == Instruction::Repeat && !comesRound_) rounds_.pop_back();
  next_ = comesRound_ || opening.kind == Instruction::RepeatUntilGoal ? end.partner : next_ + 1;
}

Interpreter::Action Interpreter::next(const Maze& maze, Cell cell, Cell goal) {
  while (next_ < instructions_.size()) {
    const Instruction& here = instructions_[next_];
    if (++actions_ > kMostActions) {
      return {Action::Endless, here.line, heading_,
              "This program is still going after " + withCommas(kMostActions) +
                  " commands, so I stopped it."};
    }
    switch (here.kind) {
      case Instruction::Go: return go(here, maze, cell);
      case Instruction::Turn:
        ++next_;
        heading_ = here.bearing.facing(heading_);
        return {Action::Turn, here.line, heading_};
      case Instruction::Repeat:
        ++next_;
        if (!std::exchange(comesRound_, false)) rounds_.push_back(0);
        return {Action::Think, here.line, heading_,
                "Round " + std::to_string(rounds_.back() + 1) + " of " +
                    std::to_string(here.count) + "."};
      case Instruction::RepeatUntilGoal: return repeatUntilGoal(here, cell, goal);
      case Instruction::If: {
        const bool isWall = !maze.passages(cell).has(here.bearing.facing(heading_));
        next_ = isWall == (here.count == 1) ? next_ + 1 : here.partner + 1;
        const bool isSide = !here.bearing.isRelative && columnStep(here.bearing.dir) != 0;
        return {Action::Think, here.line, heading_,
                std::string("There is ") + (isWall ? "a" : "no") + " wall " +
                    (isSide ? "on the " : "") + wordsFor(here.bearing) + "."};
      }
      case Instruction::Else: next_ = here.partner + 1; break;
      case Instruction::End: finishBlock(here); break;
    }
  }
  return {Action::Ended, 0, heading_, "The program ends here, and you are not at the goal yet."};
}

}  // namespace clew
