// An algorithm's working data. A coroutine cannot be rewound, so whatever people should see as it
// was at an earlier step lives in one of these instead of in a local variable.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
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
  /// The number that is shown for it.
  virtual double figure() const { return static_cast<double>(count()); }
  virtual std::span<const Word> contents() const = 0;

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
  Word size() const { return end_ - begin_; }
  Word operator[](Word index) const { return items_[begin_ + index]; }
  Word front() const { return items_[begin_]; }
  Word back() const { return items_[end_ - 1]; }

  void push(Word item) {
    const Word end = end_;
    items_.reserve(std::size_t{end} + 1);
    Word& slot = items_.slot(end);
    Journal::willChange(slot, end_);
    slot = item;
    end_ = end + 1;
  }
  Word popBack() {
    Journal::willChange(end_);
    return items_[--end_];
  }
  Word popFront() {
    Journal::willChange(begin_);
    return items_[begin_++];
  }
  void set(Word index, Word item) { items_.set(begin_ + index, item); }
  /// Removes an item in constant time, by moving the last one into its place.
  Word takeAt(Word index) {
    const Word item = (*this)[index];
    set(index, back());
    popBack();
    return item;
  }
  void truncate(Word size) { Journal::write(end_, begin_ + size); }
  void clear() {
    Journal::write(begin_, 0);
    Journal::write(end_, 0);
  }

  std::int64_t count() const override { return size(); }
  std::span<const Word> contents() const override { return items_.all().subspan(begin_, size()); }

 private:
  LoggedArray items_;
  Word begin_ = 0;
  Word end_ = 0;
};

/// A stack whose entries are several words each.
template <std::size_t Words>
class Stack final : public Container {
 public:
  using Entry = std::array<Word, Words>;

  explicit Stack(std::string_view name) : Container(name), words_(1024 * Words) {}

  bool empty() const { return size_ == 0; }
  /// It writes the entry either way, which is quicker than a branch that cannot be predicted.
  void pushIf(bool wanted, const Entry& entry) {
    const Word size = size_;
    words_.reserve((std::size_t{size} + 1) * Words);
    const std::span slots(&words_.slot(size * Words), Words);
    Journal::willChangeAll(slots);
    for (std::size_t i = 0; i < Words; ++i) slots[i] = entry[i];
    Journal::write(size_, size + static_cast<Word>(wanted));
  }
  Entry pop() {
    Journal::write(size_, size_ - 1);
    Entry entry;
    for (std::size_t i = 0; i < Words; ++i) entry[i] = words_[size_ * Words + i];
    return entry;
  }

  std::int64_t count() const override { return size_; }
  std::span<const Word> contents() const override { return words_.all().first(size_ * Words); }

 private:
  LoggedArray words_;
  Word size_ = 0;
};

/// One number worth showing, such as the turns made or the places left.
class Counter final : public Container {
 public:
  /// `parts` of its value make the 1 that is shown.
  explicit Counter(std::string_view name, std::int32_t value = 0, int parts = 1)
      : Container(name), word_(static_cast<Word>(value)), parts_(parts) {}

  std::int32_t value() const { return static_cast<std::int32_t>(word_); }
  void set(std::int32_t value) { Journal::write(word_, static_cast<Word>(value)); }
  void add(std::int32_t change) { set(value() + change); }

  std::int64_t count() const override { return value(); }
  double figure() const override { return 1.0 * value() / parts_; }
  std::span<const Word> contents() const override { return {&word_, 1}; }

 private:
  Word word_;
  int parts_;
};

/// A number for each cell, such as its cost from the start. Call zeroSome() until it is true.
class Table final : public Container {
 public:
  explicit Table(std::size_t size) : Container({}), words_(size) {}

  bool zeroSome() { return words_.zeroSome(); }
  Word operator[](Word index) const { return words_[index]; }
  void set(Word index, Word value) { words_.set(index, value); }

  std::int64_t count() const override { return static_cast<std::int64_t>(contents().size()); }
  std::span<const Word> contents() const override { return words_.all(); }

 private:
  LoggedArray words_;
};

/// Union-find, by size and with path halving. Call zeroSome() until it is true; then every item is
/// a set of its own.
class DisjointSets final : public Container {
 public:
  DisjointSets(std::string_view name, Word size) : Container(name), words_(size), sets_(size) {}

  bool zeroSome() { return words_.zeroSome(); }

  Word find(Word item) {
    while (hasParent(item)) {
      const Word above = parent(item);
      if (!hasParent(above)) return above;
      words_.set(item, words_[above]);
      item = parent(above);
    }
    return item;
  }

  /// Prepare for find(): first for all the items that are due, then for the parents of all.
  void prefetchItem(Word item) const { prefetch(words_.all()[item]); }
  void prefetchParent(Word item) const { prefetchItem(hasParent(item) ? parent(item) : item); }

  /// As find(), for onlookers: it changes nothing.
  Word rootOf(Word item) const {
    while (hasParent(item)) item = parent(item);
    return item;
  }
  Word sizeOf(Word root) const { return words_[root] + 1; }

  /// Joins two different sets, given their roots. The larger one's root, and so its colour, stays,
  /// and is returned.
  Word unite(Word root, Word otherRoot) {
    const Word swap = (root ^ otherRoot) * static_cast<Word>(words_[root] < words_[otherRoot]);
    Word& larger = words_.slot(root ^ swap);
    Word& smaller = words_.slot(otherRoot ^ swap);
    Journal::willChange(larger, smaller, sets_);
    larger += smaller + 1;
    smaller = kHasParent | (root ^ swap);
    --sets_;
    return root ^ swap;
  }

  /// Stops counting so many sets, whose items will never be used.
  void leaveOut(Word sets) { Journal::write(sets_, sets_ - sets); }

  /// Makes an item a set of its own again. It must be done to every item before any other use.
  void separate(Word item) {
    Journal::write(sets_, sets_ + static_cast<Word>(hasParent(item)));
    words_.set(item, 0);
  }

  std::int64_t count() const override { return sets_; }
  std::span<const Word> contents() const override { return words_.all(); }

 private:
  // A word holds this flag and the item's parent, or else the size of its set less one.
  static constexpr Word kHasParent = Word{1} << 31;

  bool hasParent(Word item) const { return (words_[item] & kHasParent) != 0; }
  Word parent(Word item) const { return words_[item] & ~kHasParent; }

  LoggedArray words_;
  Word sets_;
};

}  // namespace clew
