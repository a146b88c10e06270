#include "runtime/player.hpp"

#include <algorithm>
#include <cmath>

namespace clew {

void Player::change(Scene scene, Moment target) {
  timeline_.change(std::move(scene));
  beginAt(target);
}

bool Player::carvesInCommon() const {
  const Scene& scene = timeline_.scene();
  return scene.panes.size() > 1 && scene.hasOneMaze() && !scene.isDrawn() && isPlaying() &&
         place().phase == Carving;
}

double Player::usualSpeed() const {
  const double cells = timeline_.pane(0).space().cellCount();
  // A race is about its solvers, so its carving is over in a few seconds.
  constexpr double kSecondsOfCommonCarving = 2.5;
  if (carvesInCommon()) {
    const std::optional<Step> steps = timeline_.firstLength();
    return std::max(4.0,
                    (steps ? static_cast<double>(*steps) : 2 * cells) / kSecondsOfCommonCarving);
  }
  constexpr double kSecondsTogether = 12;
  if (const std::optional<Step> steps = timeline_.firstLength();
      steps && timeline_.scene().finishesTogether && timeline_.step() < *steps)
    return std::max(4.0, static_cast<double>(*steps) / kSecondsTogether);
  // A robot must leave time to draw in its way.
  constexpr double kStepsOfRobot = 6;
  for (std::size_t i = 0; i < timeline_.paneCount(); ++i) {
    const Pane& pane = timeline_.pane(i);
    if (pane.isCarved() && pane.tally()[Tally::Robot] != kNoCell &&
        pane.tally()[Tally::Robot] == pane.tally()[Tally::Head])
      return std::max(kStepsOfRobot, std::sqrt(cells) / 5);
  }
  // Each of a small graph's nodes is worth a look.
  constexpr double kStepsOnSmallGraph = 2;
  if (timeline_.scene().blueprint.graph && cells <= 50) return kStepsOnSmallGraph;
  // A typical run has three steps a cell, and takes about twenty seconds. Solving alone takes ten.
  return std::max(4.0, cells / (timeline_.scene().isDrawn() ? 12 : 6));
}

void Player::replay(std::size_t index) {
  const Moment here = place();
  pane(index).track().startOver();
  seek(here);
}

}  // namespace clew
