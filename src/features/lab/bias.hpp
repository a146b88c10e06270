// How a generator differs from a uniform one, over many seeds.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "scene/scene.hpp"
#include "space/space.hpp"
#include "step/deadline.hpp"

namespace clew {

/// A grid's inner walls, in the order of their edges.
std::vector<Side> innerWalls(const Space& space);
/// Every perfect maze of a tiny grid, with a bit for each of its inner walls that is open.
std::vector<U32> allPerfectMazes(const Space& space);
/// The smallest size of a shape with mazes enough to tell generators apart.
Size tinySize(Shape shape);

/// Pearson's test of whether some counts are all equally likely.
struct Fairness {
  double chiSquared;
  std::size_t freedom;
  /// How often fair counts would stray at least as far.
  double chance;
};
Fairness fairnessOf(std::span<const U32> counts);

/// Carves a generator's mazes for the seeds 1, 2, 3 and so on, in slices, and counts.
class Census {
 public:
  Census(Pick generator, Shape shape, Size size, U32 seeds);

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
