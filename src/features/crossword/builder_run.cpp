#include "features/crossword/builder_run.hpp"

#include "step/lockstep.hpp"

namespace clew::crossword {

std::span<const Builder> builders() {
  static const std::array kBuilders{greedy::entry(), backtracking::entry(), beam::entry()};
  return kBuilders;
}

BuilderRun::BuilderRun(const Plan& plan, const Lexicon& words, const Builder& builder,
                       std::size_t journalBytes)
    : seed_(plan.seed),
      effort_(plan.effort),
      builder_(&builder),
      board_(words, plan),
      random_(seed_, Stream::Carving),
      blank_(words.size()),
      track_({{[this] { return begin(Stream::Carving, blank_); }},
              {[this] { return builder_->place(*this); }, [this] { return keepFirstLayout(); },
               [this] { return begin(Stream::Solving, first_); }},
              {[this] { return builder_->improve(*this); }, [this] { return end(); }}},
             counters_, journalBytes) {}

Steps BuilderRun::begin(Stream stream, const Layout& layout) {
  board_.rebuild(layout);
  random_ = Random(seed_, stream);
  counters_ = {};
  co_return;
}

Steps BuilderRun::keepFirstLayout() {
  first_ = layout();
  co_return;
}

Steps BuilderRun::end() {
  counters_[What] = static_cast<U32>(Deed::Finished);
  co_return;
}

BuilderRun::Note BuilderRun::note() const {
  const U32 what = counters_[What];
  return {static_cast<Deed>(what & 255U), what >> 8U & 255U, what >> 16U,
          Placement(counters_[Where]), counters_[Round]};
}

Layout BuilderRun::finish(const Track::OnProgress& onProgress) {
  track_.runTo({Lockstep::kSecond, kEnd}, onProgress);
  return layout();
}

}  // namespace clew::crossword
