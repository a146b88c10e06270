// A step whose cell can be predicted, and the cells that it might have had.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "runtime/pane.hpp"

namespace clew::lesson {

struct Turn {
  /// The timeline's step just before it.
  Step step;
  const CodeLine* line;
  Cell cell;
  /// The cell of the line before it in the step, or kNoCell.
  Cell lineBefore = kNoCell;
  /// Where the algorithm's head was before it, and a step earlier still. Either may be kNoCell.
  Cell from = kNoCell;
  Cell behind = kNoCell;
  /// The corners of the rectangle that it works in.
  Cell bandFirst = kNoCell;
  Cell bandLast = kNoCell;
  /// The inspector's sentence for it.
  std::string sentence = {};
};

struct Rule {
  /// Why a cell could not have been next. Empty if it could.
  std::function<std::string(Cell)> objectionTo;
  /// Why there was a choice, if there was.
  std::string freedom = {};
  /// Whether the choice is by chance, and not only a tie.
  bool isByChance = false;
};

/// The pane must be just before the turn, and the rule reads it there. There is none if the turn
/// proves to have nothing to predict.
std::optional<Rule> carvingRule(const Pane& pane, const Turn& turn);
std::optional<Rule> solvingRule(const Pane& pane, const Turn& turn);
/// For the one rule that needs to know what the step itself found out. The pane is just after it.
std::optional<Rule> downhillRule(const Pane& pane, const Turn& turn);

/// It allows only the turn's own cell, and quotes its line.
Rule fixedRule(const Turn& turn);
/// By its id. It is 0 if the algorithm has none such.
int optionOf(const Pick& pick, std::string_view id);

}  // namespace clew::lesson
