#pragma once

#include <span>
#include <string>
#include <vector>

#include "features/crossword/letters.hpp"
#include "features/crossword/plan.hpp"
#include "step/journal.hpp"

namespace clew::crossword {

/// An entry that is not in the grid, by its index in the plan.
struct LeftOut {
  std::size_t entry;
  /// "has only one letter".
  std::string reason;
};

/// The words of a plan that could go in one grid, longest first, with letters as numbers from 1.
class Lexicon {
 public:
  struct Item {
    std::size_t entry;
    Spelling spelling;
    std::vector<U32> letters;
  };
  /// Where a letter occurs.
  struct Use {
    U32 word;
    int index;
  };

  explicit Lexicon(const Plan& plan);

  U32 size() const { return static_cast<U32>(items_.size()); }
  const Item& operator[](U32 word) const { return items_[word]; }
  std::span<const Use> usesOf(U32 letter) const { return uses_[letter]; }
  const std::vector<LeftOut>& leftOut() const { return leftOut_; }
  /// The entries that the seed did not pick.
  const std::vector<std::size_t>& unpicked() const { return unpicked_; }
  /// Whether most of its words are written so. The grid is then shown mirrored.
  bool isRightToLeft() const;

 private:
  void admit(const Plan& plan);
  void pick(const Plan& plan);
  void keepLargestFamily();
  void number();

  std::vector<Item> items_;
  std::vector<std::vector<Use>> uses_;
  std::vector<LeftOut> leftOut_;
  std::vector<std::size_t> unpicked_;
};

}  // namespace clew::crossword
