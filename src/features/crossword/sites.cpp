#include "features/crossword/sites.hpp"

#include <utility>

#include "step/scouting.hpp"

namespace clew::crossword {

Sites::Sites(Plan plan) : plan_(std::move(plan)), words_(plan_) {
  constexpr std::size_t kJournalBytes = std::size_t{4} << 20;
  for (const Builder* builder : plan_.builders)
    sites_.push_back(std::make_unique<Site>(plan_, words_, *builder, kJournalBytes));
}

void Sites::measureSome(const Deadline& deadline) {
  for (; !isMeasured(); ++measured_) {
    Site& site = *sites_[measured_];
    Site& scout = scout_ ? *scout_ : scout_.emplace(plan_, words_, site.builder());
    if (!scoutAhead(scout.track(), site.track(), deadline)) return;
    outcome_ = scout.layout();
    scout_.reset();
  }
}

}  // namespace clew::crossword
