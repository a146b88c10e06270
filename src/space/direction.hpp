#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace clew {

/// The eight ways out of a cell, clockwise. Each shape uses some of them.
enum class Dir : std::uint8_t { N, NE, E, SE, S, SW, W, NW };

inline constexpr unsigned kDirCount = 8;

constexpr unsigned indexOf(Dir dir) { return static_cast<unsigned>(dir); }

/// Turns clockwise by eighths; a negative number turns the other way.
constexpr Dir turned(Dir dir, int eighths) {
  return static_cast<Dir>((indexOf(dir) + static_cast<unsigned>(eighths)) % kDirCount);
}
constexpr Dir opposite(Dir dir) { return static_cast<Dir>(indexOf(dir) ^ 4U); }
constexpr bool isDiagonal(Dir dir) { return (indexOf(dir) & 1U) != 0; }
constexpr int columnStep(Dir dir) {
  if (dir == Dir::N || dir == Dir::S) return 0;
  return dir < Dir::S ? 1 : -1;
}
constexpr int rowStep(Dir dir) { return columnStep(turned(dir, -2)); }

/// A set of directions, which iterates clockwise from north.
class DirSet {
 public:
  struct Iterator {
    unsigned bits;

    constexpr Dir operator*() const { return static_cast<Dir>(std::countr_zero(bits)); }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr DirSet() = default;
  constexpr DirSet(std::initializer_list<Dir> dirs) {
    for (const Dir dir : dirs) add(dir);
  }
  static constexpr DirSet fromBits(unsigned bits) {
    DirSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr unsigned size() const { return static_cast<unsigned>(std::popcount(bits_)); }
  constexpr bool has(Dir dir) const { return (bits_ >> indexOf(dir) & 1U) != 0; }
  constexpr Dir first() const { return *begin(); }
  /// Counted from 0, clockwise from north.
  Dir nth(unsigned index) const { return static_cast<Dir>(kMembers[bits_] >> (4 * index) & 7U); }
  constexpr void add(Dir dir) { bits_ |= 1U << indexOf(dir); }
  constexpr void addIf(bool wanted, Dir dir) {
    bits_ |= static_cast<unsigned>(wanted) << indexOf(dir);
  }

  constexpr DirSet operator&(DirSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr DirSet operator|(DirSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr DirSet operator-(DirSet other) const { return fromBits(bits_ & ~other.bits_); }
  constexpr bool operator==(const DirSet&) const = default;

  constexpr Iterator begin() const { return {bits_}; }
  static constexpr Iterator end() { return {0}; }

 private:
  /// For each set, its members, four bits each. A lookup has no branch to mispredict.
  static constexpr std::array<std::uint32_t, 256> kMembers = [] {
    std::array<std::uint32_t, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (unsigned dir = kDirCount; dir-- > 0;) {
        if ((bits >> dir & 1U) != 0) table[bits] = table[bits] << 4 | dir;
      }
    }
    return table;
  }();

  unsigned bits_ = 0;
};

inline constexpr DirSet kOrthogonal{Dir::N, Dir::E, Dir::S, Dir::W};
inline constexpr DirSet kDiagonal{Dir::NE, Dir::SE, Dir::SW, Dir::NW};

}  // namespace clew
