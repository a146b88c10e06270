#include "algorithms/generate/row_sets.hpp"

#include "space/compass.hpp"

namespace clew {

RowSets::RowSets(Run& run, std::string_view name)
    : Container(name),
      maze_(&run.maze()),
      before_(run.space().size().width),
      after_(run.space().size().width),
      inherited_(run.space().size().width),
      shown_(name, run.space().size().width) {
  run.exhibitSets(name, [this]() -> const DisjointSets& { return shown(); });
}

bool RowSets::prepareSome() {
  const std::size_t end = std::min(prepared_ + kWordsPerSlice, contents().size());
  for (U32& x = prepared_; x < end; ++x) link(x, inherited_.slot(x) = x);
  return shown_.prepareSome();
}

void RowSets::moveDown() {
  const std::span row(&inherited_.slot(0), contents().size());
  Journal::willChangeAll(row);
  std::copy_n(&before_[0], row.size(), row.begin());
  Journal::write(first_, first_ + static_cast<U32>(row.size()));
  Journal::write(lastJoined_, 0);
}

const DisjointSets& RowSets::shown() const {
  const auto join = [&](U32 west, U32 east) { shown_.unite(shown_.find(west), shown_.find(east)); };
  if (shownFirst_ != first_ || shownJoined_ > lastJoined_) {
    for (U32 x = 0; x < contents().size(); ++x) {
      shown_.separate(x);
      if (inherited_[x] < x) join(inherited_[x], x);
    }
    shownFirst_ = first_;
    shownJoined_ = 0;
  }
  for (U32& x = shownJoined_; x < lastJoined_; ++x) {
    if (maze_->passages(first_ + x).has(kEast)) join(x, x + 1);
  }
  return shown_;
}

}  // namespace clew
