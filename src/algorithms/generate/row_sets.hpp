#pragma once

#include "algorithms/api/run.hpp"

namespace clew {

/// Which cells of one row are connected, for Eller's algorithm. Each set is a ring of columns, from
/// west to east. Sets never cross, so two neighbours share one only if they follow each other in
/// it.
class RowSets final : public Container {
 public:
  RowSets(Run& run, std::string_view name);

  bool isApartFromWest(U32 x) const { return x > 0 && before_[x] != x - 1; }
  void joinWest(U32 x) {
    link(before_[x], after_[x - 1]);
    link(x - 1, x);
    Journal::write(lastJoined_, x);
  }
  bool isAlone(U32 x) const { return before_[x] == x; }
  /// The cell below will begin a set of its own.
  void leave(U32 x) {
    link(before_[x], after_[x]);
    link(x, x);
  }
  void moveDown();

  bool prepareSome() override;
  std::int64_t count() const override { return shown().count(); }
  std::int64_t entries() const override { return std::ssize(contents()); }
  std::span<const U32> contents() const override { return inherited_.all(); }

 private:
  void link(U32 west, U32 east) {
    after_[west] = east;
    before_[east] = west;
  }
  /// The rings are not logged. Onlookers get the sets that the row began with, joined again along
  /// its passages.
  const DisjointSets& shown() const;

  const Maze* maze_;
  Scratch before_;
  Scratch after_;
  U32 prepared_ = 0;
  /// The row's first cell, what `before_` was when it began, and how far its passages have come.
  U32 first_ = 0;
  LoggedArray inherited_;
  U32 lastJoined_ = 0;
  /// What was last shown, and for which of those.
  mutable DisjointSets shown_;
  mutable U32 shownFirst_ = 0;
  mutable U32 shownJoined_ = 0;
};

}  // namespace clew
