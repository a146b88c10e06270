// The options that let a search follow any textbook's run.
#pragma once

#include <array>
#include <cstdint>
#include <iterator>

#include "algorithms/api/run.hpp"

namespace clew {

enum class GoalTest : std::uint8_t { OnTaking, OnAdding };
inline constexpr Option::Choice kGoalTests[]{{"take", "on taking a cell"},
                                             {"add", "on adding a cell"}};
inline constexpr OptionOf<GoalTest> kGoalTest{
    {.id = "test", .name = "Test for the goal", .choices = kGoalTests}};

inline bool testsOnAdding(const Run& run) { return run.option(kGoalTest) == GoalTest::OnAdding; }

/// The index of an order of up, right, down and left.
extern const OptionOf<std::size_t> kNeighbourOrder;

/// Lists a cell's moves in the order that the option asks for. A slanting port follows the upright
/// one before it on the clock.
class Neighbours {
 public:
  /// Its own iterator.
  struct Moves {
    const Links::Offsets* offsets;
    Cell from;
    /// Four bits for each port, with the fourth set.
    std::uint32_t packed;

    Move operator*() const {
      return {from, static_cast<Port>(packed & 7U), from + (*offsets)[packed & 7U]};
    }
    void operator++() { packed >>= 4; }
    bool operator==(std::default_sentinel_t /*end*/) const { return packed == 0; }
    Moves begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }
  };

  enum Sense : std::uint8_t { Forwards, Backwards };

  explicit Neighbours(const Run& run, Sense sense = Forwards);

  /// Through its passages.
  Moves of(Cell cell) const { return among(cell, run_->waysOn(cell)); }
  Moves among(Cell cell, PortSet ports) const {
    return {&run_->space().offsetsAt(cell), cell, sequences_[ports.bits()]};
  }

 private:
  const Run* run_;
  std::array<std::uint32_t, 256> sequences_{};
};

}  // namespace clew
