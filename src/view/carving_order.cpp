#include "view/carving_order.hpp"

namespace clew {

bool CarvingOrder::traceSome(const Deadline& deadline) {
  constexpr Step kLooks = 1000;
  while (twin_ != nullptr) {
    Track& track = twin_->track();
    if (!track.seek({Carving, stride_ == 0 ? kEnd : 1 + std::ssize(before_) * stride_}, deadline,
                    0))
      return false;
    if (stride_ == 0) {
      stride_ = 1 + track.stepsInto(Carving) / kLooks;
      continue;
    }
    look();
    if (twin_->isCarved()) twin_.reset();
    if (deadline.passed()) break;
  }
  return isWhole();
}

void CarvingOrder::look() {
  const Maze& maze = twin_->carvedMaze();
  const auto look = static_cast<std::uint16_t>(before_.size());
  before_.push_back(changed_);
  looks_.resize(maze.space().cellCount());
  for (Cell cell = 0; cell < looks_.size(); ++cell) {
    const U32 walls = maze.at(cell).bare().bits();
    if (look == 0) first_.push_back(walls);
    if (looks_[cell] != 0 || walls == first_[cell]) continue;
    looks_[cell] = look;
    ++changed_;
  }
}

std::optional<double> CarvingOrder::shareAt(Cell cell, Step step) const {
  const std::uint16_t look = looks_[cell];
  if (look > 0 && step <= 1 + (look - 1) * stride_) return std::nullopt;
  return before_[look] / (changed_ + 1.0);
}

}  // namespace clew
