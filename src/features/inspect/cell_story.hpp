#pragma once

#include <memory>
#include <optional>
#include <string>

#include "runtime/pane.hpp"

namespace clew {

/// When a cell is carved and visited, over the whole run. It is found by watching that one cell in
/// a run of its own, so no pane has to keep any history.
class CellStory {
 public:
  struct Event {
    Moment moment;
    /// As a link spells a place.
    std::optional<std::string> from = {};
    std::optional<double> cost = {};
  };

  /// A square maze that turns into tiles has the cell at two places. Either may be kNoCell.
  CellStory(const Pane& pane, Cell whileCarving, Cell whileSolving);

  /// True once the story is whole.
  bool readSome(const Deadline& deadline);
  bool isWhole() const { return !replay_; }

  /// When it joins the maze, and when its walls last change.
  const std::optional<Event>& carved() const { return carved_; }
  const std::optional<Event>& finished() const { return finished_; }
  const std::optional<Event>& visited() const { return visited_; }

 private:
  void watchCarving();
  void watchSolving();

  std::unique_ptr<Pane> replay_;
  Cell whileCarving_;
  Cell whileSolving_;
  CellState walls_{0};
  std::optional<Event> carved_;
  std::optional<Event> finished_;
  std::optional<Event> visited_;
};

}  // namespace clew
