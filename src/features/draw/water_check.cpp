#include "features/draw/water_check.hpp"

#include <utility>

#include "step/pace.hpp"

namespace clew {
namespace {

constexpr std::size_t kCellsPerSlice = 4096;

}  // namespace

WaterCheck::WaterCheck(const Drawing& drawing, Cell source)
    : drawing_(&drawing),
      findings_(drawing.space().cellCount()),
      parents_(findings_.size()),
      ranks_(findings_.size()),
      skips_(findings_.size()),
      steps_(work(source)) {}

bool WaterCheck::workSome(const Deadline& deadline) {
  while (!steps_.done()) {
    steps_.resume();
    if (deadline.passed()) break;
  }
  return steps_.done();
}

Steps WaterCheck::work(Cell source) {
  std::size_t next = 0;
  const auto cells = static_cast<Cell>(findings_.size());
  for (Cell tried = 0; tried <= cells; ++tried) {
    if (tried % kCellsPerSlice == 0) co_await Pace::rest();
    const Cell root = tried == 0 ? source : tried - 1;
    if (findings_[root] != NoFloor || !drawing_->isFloor(root)) continue;
    const Finding finding = tried == 0 ? Wet : Sealed;
    if (finding == Sealed) ++sealedRegions_;
    findings_[root] = finding;
    parents_[root] = skips_[root] = root;
    ranks_[root] = static_cast<U32>(order_.size());
    order_.push_back(root);
    for (; next < order_.size(); ++next) {
      spreadFrom(order_[next], finding);
      if (next % kCellsPerSlice == 0) co_await Pace::rest();
    }
  }
}

void WaterCheck::spreadFrom(Cell cell, Finding finding) {
  for (const Port port : drawing_->passages(cell)) {
    const Cell other = drawing_->space().neighbour(cell, port);
    if (findings_[other] == NoFloor) {
      findings_[other] = finding;
      parents_[other] = cell;
      skips_[other] = other;
      ranks_[other] = static_cast<U32>(order_.size());
      order_.push_back(other);
    } else if (finding == Wet && ranks_[other] > ranks_[cell]) {
      closeLoop(cell, other);
    }
  }
}

Cell WaterCheck::topOf(Cell cell) {
  while (skips_[cell] != cell) cell = skips_[cell] = skips_[skips_[cell]];
  return cell;
}

void WaterCheck::closeLoop(Cell one, Cell other) {
  ++loops_;
  for (one = topOf(one), other = topOf(other); one != other; one = topOf(one)) {
    if (ranks_[one] < ranks_[other]) std::swap(one, other);
    skips_[one] = parents_[one];
    findings_[one] = findings_[parents_[one]] = OnLoop;
  }
}

}  // namespace clew
