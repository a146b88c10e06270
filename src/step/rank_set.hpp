#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <utility>
#include <vector>

#include "step/containers.hpp"

namespace clew {

/// A priority queue of distinct numbers below a limit, as a tree of bit masks: each bit says
/// whether the word beneath it holds anything.
class RankSet final : public Container {
 public:
  RankSet(std::string_view name, U32 limit) : Container(name), words_(layOut(limit)) {}

  bool prepareSome() override { return words_.zeroSome(); }
  bool empty() const { return size_ == 0; }

  /// Adds a number if it is absent, and else removes it.
  void toggle(U32 rank) {
    U32 present = ~words_[rank / kBits] >> rank % kBits & 1U;
    Journal::write(size_, size_ + 2 * present - 1);
    for (unsigned level = 0; level < levels_; ++level, rank /= kBits) {
      U32& word = words_.slot(starts_[level] + rank / kBits);
      Journal::write(word, (word & ~(U32{1} << rank % kBits)) | present << rank % kBits);
      present = static_cast<U32>(word != 0);
    }
  }

  U32 least() const {
    U32 rank = 0;
    for (unsigned level = levels_; level-- > 0;) {
      rank = rank * kBits + static_cast<U32>(std::countr_zero(words_[starts_[level] + rank]));
    }
    return rank;
  }

  /// The least few, in order.
  std::vector<U32> least(std::size_t most) const {
    std::vector<U32> found{0};
    for (unsigned level = levels_; level-- > 0;) {
      for (const U32 index : std::exchange(found, {})) {
        for (U32 bits = words_[starts_[level] + index]; bits != 0 && found.size() < most;
             bits &= bits - 1) {
          found.push_back(index * kBits + static_cast<U32>(std::countr_zero(bits)));
        }
      }
    }
    return found;
  }

  std::int64_t count() const override { return size_; }
  /// A bit for each number, and then the levels above those.
  std::span<const U32> contents() const override { return words_.all(); }

 private:
  static constexpr U32 kBits = 32;

  /// Returns the words that all levels need.
  std::size_t layOut(U32 limit) {
    U32 total = 0;
    do {
      starts_[levels_++] = total;
      limit = (limit + kBits - 1) / kBits;
      total += limit;
    } while (limit > 1);
    return total;
  }

  std::array<U32, 7> starts_{};
  unsigned levels_ = 0;
  LoggedArray words_;
  U32 size_ = 0;
};

}  // namespace clew
