#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include <vector>

#include "runtime/timeline.hpp"
#include "view/carving_order.hpp"
#include "view/tree_layout.hpp"

namespace clew {

/// A way to see mazes other than as their algorithms left them.
class Lens {
 public:
  using Kind = LensKind;
  using enum LensKind;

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
    const CarvingOrder* order = nullptr;
  };

  /// A tree folds up again before the next lens takes over, unless `atOnce`.
  void choose(Kind kind, bool atOnce);
  Kind chosen() const { return chosen_; }
  /// It is measured afresh, and then moves again unless `atOnce`.
  void forgetRun(bool atOnce);
  /// Keeps it so far along, from 0 to 1, until it is let go.
  void hold(std::optional<double> progress) { held_ = progress; }

  /// For a flood or a tree, all panes must be carved. It measures them first, and then moves. True
  /// if the picture changed.
  bool advance(const Timeline& timeline, double seconds, const Deadline& deadline);
  bool isMoving() const {
    return shown_ != chosen_ || (shown_ == Order && !isMeasured_) ||
           ((shown_ == Flood || shown_ == Tree) &&
            (progress_ != held_.value_or(1) || !isMeasured_));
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
  std::optional<double> held_;
  bool isMeasured_ = false;
  std::vector<Measured> panes_;
  std::vector<CarvingOrder> orders_;
};

}  // namespace clew
