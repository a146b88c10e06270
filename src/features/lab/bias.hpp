// How a generator differs from a uniform one, over many seeds.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "maze/uniformity.hpp"
#include "scene/scene.hpp"
#include "step/deadline.hpp"

namespace clew {

/// Carves a generator's mazes for the seeds 1, 2, 3 and so on, in slices, and counts.
class Census {
 public:
  /// Every seed has the same cells, even on a shape whose seed would choose them.
  Census(Pick generator, const Grid& grid, U32 seeds);

  /// True once it has them all.
  bool countSome(const Deadline& deadline);
  U32 seeds() const { return seeds_; }
  /// For each inner wall, the mazes in which it is open.
  const std::vector<U32>& opened() const { return opened_; }
  /// On a tiny grid, how often it has made one of allPerfectMazes().
  U32 timesMade(U32 maze) const { return made_.contains(maze) ? made_.at(maze) : 0; }

 private:
  Pick generator_;
  Space space_;
  std::vector<Side> walls_;
  U32 seeds_;
  U32 done_ = 0;
  std::vector<U32> opened_;
  std::map<U32, U32> made_;
};

}  // namespace clew
