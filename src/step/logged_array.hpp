#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include "step/journal.hpp"

namespace clew {

/// How many words one slice of a whole-array pass handles: well under a millisecond's work.
inline constexpr std::size_t kWordsPerSlice = std::size_t{1} << 16;

/// Starts fetching a word that will soon be needed. WebAssembly has no instruction for that, but
/// the processor overlaps a run of reads that nothing waits for.
template <typename Word>
void prefetch(const Word& word) {
  static_cast<void>(*static_cast<const volatile Word*>(&word));
}

/// Words whose changes go to a journal. They start undefined, so a big array costs no time until
/// it is used.
class LoggedArray {
 public:
  explicit LoggedArray(std::size_t capacity)
      : words_(std::make_unique_for_overwrite<U32[]>(capacity)), capacity_(capacity) {}

  U32 operator[](std::size_t index) const { return words_[index]; }
  void set(std::size_t index, U32 value) { Journal::write(words_[index], value); }
  /// For changing several words after one call of Journal::willChange().
  U32& slot(std::size_t index) { return words_[index]; }
  std::span<const U32> all() const { return {words_.get(), capacity_}; }

  /// Zeroes the next slice of a new array, unlogged. True once all of it is zero.
  bool zeroSome() {
    const std::size_t count = std::min(kWordsPerSlice, capacity_ - zeroed_);
    std::fill_n(words_.get() + zeroed_, count, U32{0});
    zeroed_ += count;
    return isZeroed();
  }
  bool isZeroed() const { return zeroed_ == capacity_; }

  void reserve(std::size_t count) {
    if (count > capacity_) [[unlikely]] {
      grow(count);
    }
  }

 private:
  void grow(std::size_t count);

  std::unique_ptr<U32[]> words_;
  std::size_t capacity_;
  std::size_t zeroed_ = 0;
};

}  // namespace clew
