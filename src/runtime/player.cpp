#include "runtime/player.hpp"

#include <algorithm>

namespace clew {

void Player::change(Scene scene, Moment target) {
  timeline_.change(std::move(scene));
  beginAt(target);
}

double Player::usualSpeed() const {
  // A typical run has three steps a cell; show it in about twenty seconds.
  return std::max(4.0, timeline_.pane(0).space().cellCount() / 6.0);
}

void Player::replay(std::size_t index) {
  const Moment here = place();
  pane(index).track().startOver();
  seek(here);
}

}  // namespace clew
