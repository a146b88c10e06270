#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "runtime/pane.hpp"
#include "space/place_text.hpp"

namespace clew {

/// What a pane did in its last step, or in the line of it that is being shown.
struct Narration {
  const Algorithm* algorithm;
  /// The lines that the step passed, in order.
  std::vector<LineMark> marks = {};
  /// The one that the sentence is about.
  std::optional<std::size_t> current = {};
  /// Words and values by turns, starting with words.
  std::vector<std::string> sentence = {};
  Cell subject = kNoCell;

  std::string text() const;
};

/// The lines of the pane's last step that can be walked through, if the journal has them.
std::vector<LineMark> linesToWalk(const Pane& pane);
/// Shows the pane as it was just after one of those lines.
void showLine(Pane& pane, std::size_t index);

Narration narrate(const Pane& pane);

/// With no more decimals than it needs, and at most two.
std::string figureText(double figure);
/// What f is made of, as in "4 + 3 × 7", with `gap` round each sign.
std::string sumText(const Figures& figures, const std::string& gap);

}  // namespace clew
