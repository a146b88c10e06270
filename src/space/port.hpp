#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace clew {

/// One of a cell's numbered ways out. What lies beyond it is for the space to say.
enum class Port : std::uint8_t {};

/// A cell's passages are a byte, so no cell has more.
inline constexpr unsigned kPortCount = 8;

constexpr unsigned indexOf(Port port) { return static_cast<unsigned>(port); }

/// A set of ports, which iterates in the order of their numbers.
class PortSet {
 public:
  struct Iterator {
    unsigned bits;

    constexpr Port operator*() const { return static_cast<Port>(std::countr_zero(bits)); }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr PortSet() = default;
  constexpr PortSet(std::initializer_list<Port> ports) {
    for (const Port port : ports) add(port);
  }
  static constexpr PortSet fromBits(unsigned bits) {
    PortSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr unsigned size() const { return static_cast<unsigned>(std::popcount(bits_)); }
  constexpr bool has(Port port) const { return (bits_ >> indexOf(port) & 1U) != 0; }
  constexpr Port first() const { return *begin(); }
  /// Counted from 0.
  Port nth(unsigned index) const { return static_cast<Port>(kMembers[bits_] >> (4 * index) & 7U); }
  constexpr void add(Port port) { bits_ |= 1U << indexOf(port); }
  constexpr void addIf(bool wanted, Port port) {
    bits_ |= static_cast<unsigned>(wanted) << indexOf(port);
  }

  constexpr PortSet operator&(PortSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr PortSet operator|(PortSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr PortSet operator-(PortSet other) const { return fromBits(bits_ & ~other.bits_); }
  constexpr bool operator==(const PortSet&) const = default;

  constexpr Iterator begin() const { return {bits_}; }
  static constexpr Iterator end() { return {0}; }

 private:
  /// For each set, its members, four bits each. A lookup has no branch to mispredict.
  static constexpr std::array<std::uint32_t, 256> kMembers = [] {
    std::array<std::uint32_t, 256> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (unsigned port = kPortCount; port-- > 0;) {
        if ((bits >> port & 1U) != 0) table[bits] = table[bits] << 4 | port;
      }
    }
    return table;
  }();

  unsigned bits_ = 0;
};

}  // namespace clew
