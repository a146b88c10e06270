#include "features/watch/curves.hpp"

namespace clew {

bool Curves::traceSome(const Timeline& timeline, const Deadline& deadline) {
  std::vector<PanePlan> plans;
  plans.reserve(timeline.paneCount());
  for (std::size_t i = 0; i < timeline.paneCount(); ++i)
    plans.push_back(timeline.pane(i).plan().unjudged());
  if (timeline.pane(0).solvedSpace().cellCount() > kLargestMaze) plans.clear();
  if (plans != plans_) {
    curves_.assign(plans.size(), {});
    plans_ = std::move(plans);
    done_ = 0;
  }
  for (; done_ < plans_.size(); ++done_) {
    if (!twin_ || !twin_->adopt(plans_[done_])) twin_ = timeline.pane(done_).twin(0);
    if (!traceOne(curves_[done_], deadline)) return false;
  }
  twin_.reset();
  return true;
}

bool Curves::traceOne(Curve& curve, const Deadline& deadline) {
  constexpr std::size_t kMostPoints = 256;
  if (curve.empty()) stride_ = 1;
  Track& track = twin_->track();
  while (track.seek({Solving, std::ssize(curve) * stride_}, deadline, 0)) {
    curve.push_back({track.stepsInto(Solving), twin_->tally()[Tally::Visited],
                     twin_->tally()[Tally::Frontier]});
    if (track.hasFinished(Solving)) return true;
    if (curve.size() == kMostPoints) {  // Its length is not known, so it is thinned as it grows.
      std::erase_if(curve, [this](const auto& point) { return point[0] % (2 * stride_) != 0; });
      stride_ *= 2;
    }
    if (deadline.passed()) break;
  }
  return false;
}

}  // namespace clew
