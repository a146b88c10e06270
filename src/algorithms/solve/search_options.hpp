// The options that let a search follow any textbook's run.
#pragma once

#include <array>
#include <cstdint>

#include "algorithms/api/run.hpp"

namespace clew {

Option orderOption();
Option goalTestOption();

/// True if the search should stop on adding the goal, rather than on taking it.
bool testsOnAdding(const Run& run);

/// Lists directions in the order that the `order` option asks for. A slanting direction follows the
/// upright one before it on the clock.
class NeighbourOrder {
 public:
  /// Directions packed four bits each, with the fourth set.
  struct Sequence {
    std::uint32_t packed;

    Dir operator*() const { return static_cast<Dir>(packed & 7U); }
    void operator++() { packed >>= 4; }
    bool operator==(const Sequence&) const = default;
    Sequence begin() const { return *this; }
    static Sequence end() { return {0}; }
  };

  enum Sense : std::uint8_t { Forwards, Backwards };

  explicit NeighbourOrder(const Run& run, Sense sense = Forwards);

  Sequence operator()(DirSet dirs) const { return {sequences_[dirs.bits()]}; }

 private:
  std::array<std::uint32_t, 256> sequences_{};
};

}  // namespace clew
