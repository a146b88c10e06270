#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runtime/timeline.hpp"
#include "view/tree_layout.hpp"

namespace clew {

/// A way to see carved mazes other than as their solvers left them.
class Lens {
 public:
  enum Kind : std::uint8_t { None, Flood, Tree, Difference };
  static constexpr std::array<std::string_view, 4> kIds{"run", "flood", "tree", "difference"};

  /// How it shows one pane.
  struct View {
    Kind kind = None;
    /// How far the flood has run or the tree has unfolded, from 0 to 1.
    double progress = 0;
    const Spread* spread = nullptr;
    std::shared_ptr<const TreeLayout> tree = {};
    /// The two mazes whose visits are compared, and which of them this pane has.
    std::array<const Maze*, 2> rivals{};
    std::size_t side = 0;
  };

  /// Why a lens cannot be used on a scene. Empty if it can.
  static std::string obstacle(Kind kind, const Timeline& timeline);

  /// A tree folds up again before the next lens takes over, unless `atOnce`.
  void choose(Kind kind, bool atOnce);
  Kind chosen() const { return chosen_; }
  /// Moves a flood that is on show to a point, as a share of the maze's extent, or with none back
  /// to the start. Each new flood begins at the start.
  void setSource(std::optional<Point> share);
  Cell floodSource(const Pane& pane) const;
  void forgetRun();

  /// All panes must be carved. It measures them first, and then moves. True if the picture changed.
  bool advance(const Timeline& timeline, double seconds, const Deadline& deadline);
  bool isMoving() const {
    return shown_ != chosen_ || ((shown_ == Flood || shown_ == Tree) && progress_ < 1);
  }
  View viewOf(const Timeline& timeline, std::size_t pane) const;

 private:
  struct Measured {
    Spread spread;
    std::shared_ptr<const TreeLayout> tree = {};
  };

  bool measureSome(const Timeline& timeline, const Deadline& deadline);

  Kind chosen_ = None;
  Kind shown_ = None;
  bool atOnce_ = false;
  double progress_ = 0;
  std::optional<Point> source_;
  std::vector<Measured> panes_;
};

}  // namespace clew
