// An algorithm's working data. A coroutine cannot be rewound, so whatever people should see as it
// was at an earlier step lives in one of these instead of in a local variable.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "clew/step/logged_array.hpp"

namespace clew {

class Container {
 public:
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;
  virtual ~Container() = default;

  /// What its live count is called under a pane. Without a name, none is shown.
  std::string_view name() const { return name_; }
  virtual std::int64_t count() const = 0;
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
  List(Journal& journal, std::string_view name, std::size_t expectedPushes = 1024)
      : Container(name), items_(journal, expectedPushes) {}

  bool empty() const { return begin_ == end_; }
  Word size() const { return end_ - begin_; }
  Word operator[](Word index) const { return items_[begin_ + index]; }
  Word front() const { return items_[begin_]; }
  Word back() const { return items_[end_ - 1]; }

  void push(Word item) {
    items_.reserve(std::size_t{end_} + 1);
    items_.set(end_, item);
    items_.journal().write(end_, end_ + 1);
  }
  Word popBack() {
    items_.journal().write(end_, end_ - 1);
    return items_[end_];
  }
  Word popFront() {
    items_.journal().write(begin_, begin_ + 1);
    return items_[begin_ - 1];
  }
  void set(Word index, Word item) { items_.set(begin_ + index, item); }
  /// Removes an item in constant time, by moving the last one into its place.
  Word takeAt(Word index) {
    const Word item = (*this)[index];
    set(index, back());
    popBack();
    return item;
  }
  void truncate(Word size) { items_.journal().write(end_, begin_ + size); }
  void clear() {
    items_.journal().write(begin_, 0);
    items_.journal().write(end_, 0);
  }

  std::int64_t count() const override { return size(); }
  std::span<const Word> contents() const override { return items_.all().subspan(begin_, size()); }

 private:
  LoggedArray items_;
  Word begin_ = 0;
  Word end_ = 0;
};

/// A binary min-heap of entries compared word by word. Entries that compare equal are identical,
/// so the order in which they leave is the same on every platform.
template <std::size_t Words>
class Heap final : public Container {
 public:
  using Entry = std::array<Word, Words>;

  Heap(Journal& journal, std::string_view name) : Container(name), words_(journal, 1024 * Words) {}

  bool empty() const { return size_ == 0; }
  Entry top() const { return at(0); }

  void push(const Entry& entry) {
    words_.reserve((std::size_t{size_} + 1) * Words);
    words_.journal().write(size_, size_ + 1);
    rise(size_ - 1, entry);
  }

  Entry pop() {
    const Entry least = at(0);
    words_.journal().write(size_, size_ - 1);
    // The last entry nearly always belongs near the bottom, so sink the hole first and let it rise.
    const Word size = size_;
    Word hole = 0;
    for (Word child = 1; child < size; child = 2 * hole + 1) {
      child += static_cast<Word>(child + 1 < size && less(at(child + 1), at(child)));
      put(hole, at(child));
      hole = child;
    }
    rise(hole, at(size));
    return least;
  }

  std::int64_t count() const override { return size_; }
  std::span<const Word> contents() const override { return words_.all().first(size_ * Words); }

 private:
  static bool less(const Entry& a, const Entry& b) {
    for (std::size_t i = 0; i + 1 < Words; ++i) {
      if (a[i] != b[i]) return a[i] < b[i];
    }
    return a.back() < b.back();
  }
  Entry at(Word index) const {
    Entry entry;
    for (std::size_t i = 0; i < Words; ++i) entry[i] = words_[index * Words + i];
    return entry;
  }
  void put(Word index, const Entry& entry) {
    for (std::size_t i = 0; i < Words; ++i) words_.set(index * Words + i, entry[i]);
  }
  void rise(Word hole, const Entry& entry) {
    for (; hole > 0 && less(entry, at((hole - 1) / 2)); hole = (hole - 1) / 2) {
      put(hole, at((hole - 1) / 2));
    }
    put(hole, entry);
  }

  LoggedArray words_;
  Word size_ = 0;
};

/// One number worth showing, such as the turns made or the places left.
class Counter final : public Container {
 public:
  Counter(Journal& journal, std::string_view name, std::int32_t value = 0)
      : Container(name), journal_(&journal), word_(static_cast<Word>(value)) {}

  std::int32_t value() const { return static_cast<std::int32_t>(word_); }
  void set(std::int32_t value) { journal_->write(word_, static_cast<Word>(value)); }
  void add(std::int32_t change) { set(value() + change); }

  std::int64_t count() const override { return value(); }
  std::span<const Word> contents() const override { return {&word_, 1}; }

 private:
  Journal* journal_;
  Word word_;
};

/// A number for each cell, such as its cost from the start. Call zeroSome() until it is true.
class Table final : public Container {
 public:
  Table(Journal& journal, std::size_t size) : Container({}), words_(journal, size) {}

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
  DisjointSets(Journal& journal, std::string_view name, Word size)
      : Container(name), words_(journal, size), sets_(size) {}

  bool zeroSome() { return words_.zeroSome(); }
  bool ready() const { return words_.isZeroed(); }

  Word find(Word item) {
    while (hasParent(item)) {
      const Word above = parent(item);
      if (!hasParent(above)) return above;
      words_.set(item, words_[above]);
      item = parent(above);
    }
    return item;
  }

  /// As find(), for onlookers: it changes nothing.
  Word rootOf(Word item) const {
    while (hasParent(item)) item = parent(item);
    return item;
  }
  Word sizeOf(Word root) const { return words_[root] + 1; }

  /// Joins two different sets, given their roots. The larger one's root, and so its colour, stays.
  void unite(Word root, Word otherRoot) {
    if (words_[root] < words_[otherRoot]) std::swap(root, otherRoot);
    words_.set(root, words_[root] + sizeOf(otherRoot));
    words_.set(otherRoot, kHasParent | root);
    words_.journal().write(sets_, sets_ - 1);
  }

  /// Makes an item a set of its own again. It must be done to every item before any other use.
  void separate(Word item) {
    if (hasParent(item)) words_.journal().write(sets_, sets_ + 1);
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
