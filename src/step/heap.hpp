#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "step/containers.hpp"

namespace clew {

/// A min-heap with four children to a node. Unlike the standard library's, it lets items with equal
/// keys leave in the same order on every platform.
///
/// A pop leaves the root vacant. In a search a push nearly always follows, of an item that belongs
/// near the top, so the two together cost less than either would alone.
class Heap final : public Container {
 public:
  using Key = std::uint64_t;
  struct Entry {
    Key key;
    U32 item;
  };

  explicit Heap(std::string_view name) : Container(name), words_(1024 * kWords) {}

  bool empty() const { return size_ == vacant_; }
  Entry top() {
    if (vacant_ != 0) {
      Journal::write(size_, size_ - 1);
      sink(keyAt(size_), itemAt(size_));
    }
    return {keyAt(0), itemAt(0)};
  }
  Entry pop() {
    const Entry least = top();
    dropTop();
    return least;
  }
  /// Only after top().
  void dropTop() { Journal::write(vacant_, 1); }
  void push(Key key, U32 item) { vacant_ != 0 ? sink(key, item) : rise(key, item); }

  /// Makes it the same as another, so that an onlooker can take that one's items in order.
  void copy(const Heap& other) {
    words_.reserve(other.size_ * kWords);
    std::ranges::copy(other.words_.all().first(other.size_ * kWords), &words_.slot(0));
    size_ = other.size_;
    vacant_ = other.vacant_;
  }

  std::int64_t count() const override { return size_ - vacant_; }
  /// Three words an entry: its key, and then its item.
  std::span<const U32> contents() const override {
    return words_.all().subspan(vacant_ * kWords, (size_ - vacant_) * kWords);
  }

 private:
  static constexpr std::size_t kWords = 3;
  static constexpr U32 kChildren = 4;

  Key keyAt(U32 index) const {
    Key key = 0;
    std::memcpy(&key, words_.all().data() + index * kWords, sizeof key);
    return key;
  }
  U32 itemAt(U32 index) const { return words_[index * kWords + 2]; }
  void put(U32 index, Key key, U32 item) {
    U32* slots = &words_.slot(index * kWords);
    Journal::willChange(slots[0], slots[1], slots[2]);
    std::memcpy(slots, &key, sizeof key);
    slots[2] = item;
  }

  void sink(Key key, U32 item) {
    Journal::write(vacant_, 0);
    const U32 size = size_;
    U32 hole = 0;
    for (U32 first = 1; first < size; first = kChildren * hole + 1) {
      // A tournament without branches, since its results cannot be predicted.
      const auto child = [&](U32 i) {
        const U32 index = std::min(first + i, size - 1);
        return std::pair{keyAt(index), index};
      };
      const auto lesser = [](auto a, auto b) {
        const U32 mask = 0 - static_cast<U32>(b.first < a.first);
        return std::pair{std::min(a.first, b.first), a.second ^ ((a.second ^ b.second) & mask)};
      };
      const auto [least, index] = lesser(lesser(child(0), child(1)), lesser(child(2), child(3)));
      if (least >= key) break;
      put(hole, least, itemAt(index));
      hole = index;
    }
    put(hole, key, item);
  }

  void rise(Key key, U32 item) {
    U32 hole = size_;
    words_.reserve((std::size_t{hole} + 1) * kWords);
    Journal::write(size_, hole + 1);
    for (U32 parent = 0; hole > 0; hole = parent) {
      parent = (hole - 1) / kChildren;
      if (key >= keyAt(parent)) break;
      put(hole, keyAt(parent), itemAt(parent));
    }
    put(hole, key, item);
  }

  LoggedArray words_;
  U32 size_ = 0;
  U32 vacant_ = 0;
};

}  // namespace clew
