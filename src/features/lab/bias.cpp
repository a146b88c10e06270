#include "features/lab/bias.hpp"

#include "runtime/pane.hpp"
#include "scene/endpoints.hpp"

namespace clew {

Census::Census(Pick generator, const Grid& grid, U32 seeds)
    : generator_(std::move(generator)),
      space_(grid),
      walls_(innerWalls(space_)),
      seeds_(seeds),
      opened_(walls_.size()) {}

bool Census::countSome(const Deadline& deadline) {
  PanePlan plan{{}, generator_, cornersOf(space_.grid()), Pick::withDefaults(noSolver())};
  plan.blueprint.shape = space_.shape();
  plan.blueprint.size = space_.size();
  plan.blueprint.graph = space_.grid().graph;
  while (done_ < seeds_) {
    plan.blueprint.seed = std::to_string(++done_);
    Pane pane(plan, 0, &space_);
    pane.runTo({Carving, kEnd});
    U32 maze = 0;
    for (std::size_t wall = 0; wall < walls_.size(); ++wall) {
      const U32 isOpen = pane.maze().passages(walls_[wall].cell).has(walls_[wall].port) ? 1 : 0;
      opened_[wall] += isOpen;
      if (wall < kMostTinyWalls) maze |= isOpen << wall;
    }
    if (walls_.size() <= kMostTinyWalls) ++made_[maze];
    if (deadline.passed()) break;
  }
  return done_ == seeds_;
}

}  // namespace clew
