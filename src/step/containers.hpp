// An algorithm's working data. A coroutine cannot be rewound, so whatever people should see as it
// was at an earlier step lives in one of these instead of in a local variable.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "step/logged_array.hpp"

namespace clew {

class Container {
 public:
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;
  virtual ~Container() = default;

  /// What its live count is called under a pane. Without a name, none is shown.
  std::string_view name() const { return name_; }
  virtual std::int64_t count() const = 0;
  /// How many things it has to remember.
  virtual std::int64_t entries() const { return count(); }
  /// The number that is shown for it.
  virtual double figure() const { return static_cast<double>(count()); }
  virtual std::span<const U32> contents() const = 0;
  /// Clears a slice of a new one's memory. It cannot be used until this is true.
  virtual bool prepareSome() { return true; }

 protected:
  explicit Container(std::string_view name) : name_(name) {}

 private:
  std::string_view name_;
};

/// A sequence that serves as a stack, a queue, or a bag to draw from at random.
class List final : public Container {
 public:
  /// Room that is never used costs address space only, and spares a copy in mid-run.
  explicit List(std::string_view name, std::size_t expectedPushes = 1024)
      : Container(name), items_(expectedPushes) {}

  bool empty() const { return begin_ == end_; }
  U32 size() const { return end_ - begin_; }
  U32 operator[](U32 index) const { return items_[begin_ + index]; }
  U32 front() const { return items_[begin_]; }
  U32 back() const { return items_[end_ - 1]; }

  void push(U32 item) {
    const U32 end = end_;
    items_.reserve(std::size_t{end} + 1);
    U32& slot = items_.slot(end);
    Journal::willChange(slot, end_);
    slot = item;
    end_ = end + 1;
  }
  /// Unlogged: pushes those items that are wanted, with no branch that depends on which.
  template <std::size_t Count>
  void pushSome(const std::array<U32, Count>& items, const std::array<bool, Count>& wanted) {
    U32 end = end_;
    items_.reserve(std::size_t{end} + Count);
    U32* slots = &items_.slot(0);
    for (std::size_t i = 0; i < Count; ++i) {
      slots[end] = items[i];
      end += static_cast<U32>(wanted[i]);
    }
    end_ = end;
  }
  U32 popBack() {
    Journal::willChange(end_);
    return items_[--end_];
  }
  U32 popFront() {
    Journal::willChange(begin_);
    return items_[begin_++];
  }
  void set(U32 index, U32 item) { items_.set(begin_ + index, item); }
  /// Removes an item in constant time, by moving the last one into its place.
  U32 takeAt(U32 index) {
    const U32 item = (*this)[index];
    set(index, back());
    popBack();
    return item;
  }
  void truncate(U32 size) { Journal::write(end_, begin_ + size); }
  void clear() {
    Journal::write(begin_, 0);
    Journal::write(end_, 0);
  }

  std::int64_t count() const override { return size(); }
  std::span<const U32> contents() const override { return items_.all().subspan(begin_, size()); }

 private:
  LoggedArray items_;
  U32 begin_ = 0;
  U32 end_ = 0;
};

/// A stack whose entries are several words each.
template <std::size_t Words>
class Stack final : public Container {
 public:
  using Entry = std::array<U32, Words>;

  Stack(std::string_view name, std::size_t most) : Container(name), words_((most + 1) * Words) {}

  bool empty() const { return end_ == 0; }
  /// It writes the entry either way, which is quicker than a branch that cannot be predicted.
  void pushIf(bool wanted, const Entry& entry) {
    const U32 end = end_;
    const std::span slots(&words_.slot(end), Words);
    if (Journal::isListening()) [[unlikely]] {
      Journal::willChangeAll(slots);
      Journal::willChange(end_);
    }
    for (std::size_t i = 0; i < Words; ++i) slots[i] = entry[i];
    end_ = end + static_cast<U32>(wanted ? Words : 0);
  }
  Entry pop() {
    Journal::write(end_, end_ - static_cast<U32>(Words));
    Entry entry;
    for (std::size_t i = 0; i < Words; ++i) entry[i] = words_[end_ + i];
    return entry;
  }

  std::int64_t count() const override { return end_ / static_cast<U32>(Words); }
  std::span<const U32> contents() const override { return words_.all().first(end_); }

 private:
  LoggedArray words_;
  U32 end_ = 0;
};

/// One number worth showing, such as the turns made or the places left.
class Counter final : public Container {
 public:
  /// `parts` of its value make the 1 that is shown.
  explicit Counter(std::string_view name, std::int32_t value = 0, int parts = 1)
      : Container(name), word_(static_cast<U32>(value)), parts_(parts) {}

  std::int32_t value() const { return static_cast<std::int32_t>(word_); }
  void set(std::int32_t value) { Journal::write(word_, static_cast<U32>(value)); }
  void add(std::int32_t change) { set(value() + change); }

  std::int64_t count() const override { return value(); }
  std::int64_t entries() const override { return 0; }
  double figure() const override { return 1.0 * value() / parts_; }
  std::span<const U32> contents() const override { return {&word_, 1}; }

 private:
  U32 word_;
  int parts_;
};

/// A number for each cell, such as its cost from the start. All are 0 at first.
class Table final : public Container {
 public:
  explicit Table(std::size_t size) : Container({}), words_(size) {}

  bool prepareSome() override { return words_.zeroSome(); }
  U32 operator[](U32 index) const { return words_[index]; }
  void set(U32 index, U32 value) { words_.set(index, value); }

  std::int64_t count() const override { return static_cast<std::int64_t>(contents().size()); }
  std::span<const U32> contents() const override { return words_.all(); }

 private:
  LoggedArray words_;
};

/// Numbers that nobody looks at, and so need not be logged. They start undefined.
class Scratch {
 public:
  explicit Scratch(std::size_t size) : words_(std::make_unique_for_overwrite<U32[]>(size)) {}

  U32& operator[](U32 index) { return words_[index]; }
  U32 operator[](U32 index) const { return words_[index]; }

 private:
  std::unique_ptr<U32[]> words_;
};

/// Union-find, by size and with path halving. At first every item is a set of its own.
class DisjointSets final : public Container {
 public:
  DisjointSets(std::string_view name, U32 size) : Container(name), words_(size), sets_(size) {}

  bool prepareSome() override { return words_.zeroSome(); }

  U32 find(U32 item) {
    while (hasParent(item)) {
      const U32 above = parent(item);
      if (!hasParent(above)) return above;
      words_.set(item, words_[above]);
      item = parent(above);
    }
    return item;
  }

  /// Prepare for find(): first for all the items that are due, then for the parents of all.
  void prefetchItem(U32 item) const { prefetch(words_.all()[item]); }
  void prefetchParent(U32 item) const { prefetchItem(hasParent(item) ? parent(item) : item); }

  /// As find(), for onlookers: it changes nothing.
  U32 rootOf(U32 item) const {
    while (hasParent(item)) item = parent(item);
    return item;
  }
  U32 sizeOf(U32 root) const { return words_[root] + 1; }

  /// Joins two different sets, given their roots. The larger one's root, and so its colour, stays,
  /// and is returned.
  U32 unite(U32 root, U32 otherRoot) {
    const U32 swap = (root ^ otherRoot) * static_cast<U32>(words_[root] < words_[otherRoot]);
    U32& larger = words_.slot(root ^ swap);
    U32& smaller = words_.slot(otherRoot ^ swap);
    Journal::willChange(larger, smaller, sets_);
    larger += smaller + 1;
    smaller = kHasParent | (root ^ swap);
    --sets_;
    return root ^ swap;
  }

  /// Stops counting so many sets, whose items will never be used.
  void leaveOut(U32 sets) { Journal::write(sets_, sets_ - sets); }

  /// Makes an item a set of its own again. It must be done to every item, in order.
  void separate(U32 item) {
    Journal::write(sets_, sets_ + static_cast<U32>(hasParent(item)));
    words_.set(item, 0);
  }

  std::int64_t count() const override { return sets_; }
  std::int64_t entries() const override { return std::ssize(contents()); }
  std::span<const U32> contents() const override { return words_.all(); }

 private:
  // A word holds this flag and the item's parent, or else the size of its set less one.
  static constexpr U32 kHasParent = U32{1} << 31;

  bool hasParent(U32 item) const { return (words_[item] & kHasParent) != 0; }
  U32 parent(U32 item) const { return words_[item] & ~kHasParent; }

  LoggedArray words_;
  U32 sets_;
};

}  // namespace clew
