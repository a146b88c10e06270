#include "features/crossword/lexicon.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/random.hpp"

namespace clew::crossword {

Lexicon::Lexicon(const Plan& plan) {
  admit(plan);
  pick(plan);
  number();
  keepLargestFamily();
  std::ranges::stable_sort(items_, std::greater(),
                           [](const Item& item) { return item.letters.size(); });
  number();
}

void Lexicon::admit(const Plan& plan) {
  const auto room = static_cast<std::size_t>(
      plan.width == 0 || plan.height == 0 ? Plan::kLongestSide : std::max(plan.width, plan.height));
  std::set<std::string> seen;
  for (std::size_t entry = 0; entry < plan.entries.size(); ++entry) {
    Spelling spelling = spell(plan.entries[entry].answer, plan.isTurkish);
    const std::size_t length = spelling.letters.size();
    if (length < 2) {
      leftOut_.push_back({entry, length == 0 ? "has no letters" : "has only one letter"});
    } else if (!seen.insert(spelling.text()).second) {
      leftOut_.push_back({entry, "is a duplicate"});
    } else if (length > room) {
      leftOut_.push_back({entry, "does not fit: it is longer than the grid"});
    } else {
      items_.push_back({entry, std::move(spelling), {}});
    }
  }
}

void Lexicon::pick(const Plan& plan) {
  Random random(plan.seed + "/words", Stream::Carving);
  while (plan.count > 0 && std::ssize(items_) > plan.count) {
    const auto passedOver = items_.begin() + static_cast<std::ptrdiff_t>(random.below(size()));
    unpicked_.push_back(passedOver->entry);
    items_.erase(passedOver);
  }
  std::ranges::sort(unpicked_);
}

bool Lexicon::isRightToLeft() const {
  return 2 * std::ranges::count_if(items_,
                                   [](const Item& item) { return item.spelling.isRightToLeft; }) >
         std::ssize(items_);
}

void Lexicon::number() {
  std::map<std::string, U32> numbers;
  uses_.assign(1, {});
  for (U32 word = 0; word < size(); ++word) {
    std::vector<U32>& letters = items_[word].letters;
    letters.clear();
    for (const std::string& text : items_[word].spelling.letters) {
      const auto [found, isNew] = numbers.emplace(text, static_cast<U32>(uses_.size()));
      if (isNew) uses_.emplace_back();
      uses_[found->second].push_back({word, static_cast<int>(letters.size())});
      letters.push_back(found->second);
    }
  }
}

/// A family is the words that shared letters lead to from one of them.
void Lexicon::keepLargestFamily() {
  std::vector<std::vector<U32>> families;
  std::vector<bool> isTaken(size());
  std::vector<bool> isFollowed(uses_.size());
  for (U32 first = 0; first < size(); ++first) {
    if (isTaken[first]) continue;
    isTaken[first] = true;
    std::vector<U32>& family = families.emplace_back(1, first);
    for (std::size_t i = 0; i < family.size(); ++i) {
      for (const U32 letter : items_[family[i]].letters) {
        if (isFollowed[letter]) continue;
        isFollowed[letter] = true;
        for (const Use use : uses_[letter]) {
          if (!isTaken[use.word]) family.push_back(use.word);
          isTaken[use.word] = true;
        }
      }
    }
  }
  std::ranges::stable_sort(families, std::greater(),
                           [](const auto& family) { return family.size(); });
  for (std::size_t i = 1; i < families.size(); ++i) {
    for (const U32 word : families[i]) {
      leftOut_.push_back({items_[word].entry, "shares no letter with the words in the grid"});
      items_[word].letters.clear();
    }
  }
  std::erase_if(items_, [](const Item& item) { return item.letters.empty(); });
}

}  // namespace clew::crossword
