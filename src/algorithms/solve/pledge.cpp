// The Pledge algorithm: it holds one course, and follows any wall in the way until its turns add up
// to nothing. That gets it out of any maze, but need not get it to a goal inside one.

#include <bit>
#include <cstdlib>

#include "algorithms/api/run.hpp"
#include "algorithms/solve/walker.hpp"
#include "space/compass.hpp"

namespace clew::pledge {
namespace {

constexpr CodeLine kPseudocode[]{
    {"set a course towards the goal", "Sets its course from {cell}.", CodeLine::Detail},
    {"until it is at the goal", "", CellRule::FixedMove},
    {"  at a count of 0, hold the course",
     "Its turn count is 0, so it holds its course from {cell}.", CodeLine::Detail},
    {"  else follow the wall, counting turns", "Follows the wall from {cell}.", CodeLine::Detail},
    {"  move one cell", "Moves to {cell}, with a turn count of {turn count}.", CellRule::FixedMove},
    {"  going round for ever, it gives up"},
};
using Line = LineOf<kPseudocode>;

/// The side of the compass that the goal is most on.
Port courseTo(Place from, Place to) {
  const std::int64_t across = std::int64_t{to.x} - from.x;
  const std::int64_t down = std::int64_t{to.y} - from.y;
  if (std::abs(across) >= std::abs(down)) return across > 0 ? kEast : kWest;
  return down > 0 ? kSouth : kNorth;
}

/// Notices, by Brent's method, when the walk has begun to repeat itself for good.
class CircleWatch {
 public:
  bool isCircling(Cell cell, Port heading, int turns) {
    leftTheWall_ = leftTheWall_ || turns == 0;
    const bool wasHere = cell == cell_ && heading == heading_;
    if (wasHere && (turns == turns_ || (turns > turns_ && !leftTheWall_))) return true;
    if (std::has_single_bit(++moves_)) {
      cell_ = cell;
      heading_ = heading;
      turns_ = turns;
      leftTheWall_ = turns == 0;
    }
    return false;
  }

 private:
  Cell cell_ = kNoCell;
  Port heading_ = kNorth;
  int turns_ = 0;
  bool leftTheWall_ = false;
  std::uint64_t moves_ = 0;
};

Steps solve(Run& run) {
  const int awayFromHand = 2 * handSweep(run);
  Walker walker(run);
  auto& turns = run.keep<Counter>("turn count");  // Quarter turns, away from the hand.
  const Space& space = run.space();
  const Cell goal =
      std::ranges::min(run.goals(), {}, [&](Cell one) { return space.distance(run.start(), one); });
  Port heading = courseTo(space.placeOf(run.start()), space.placeOf(goal));
  run.at(Line("set a course towards the goal"), run.start());
  if (!walker.atGoal() && walker.ways().empty()) co_return run.fail(Line("going round for ever"));

  const auto turn = [&](int quarters) {
    heading = turned(heading, quarters * awayFromHand);
    turns.add(quarters);
  };
  CircleWatch watch;
  while (!walker.atGoal()) {
    const bool onCourse = turns.value() == 0 && walker.ways().has(heading);
    if (turns.value() > 0) turn(-1);
    while (!walker.ways().has(heading)) turn(1);
    run.at(onCourse ? Line("at a count of 0") : Line("else follow the wall"), walker.cell());
    walker.move(heading);
    if (!walker.atGoal() && watch.isCircling(walker.cell(), heading, turns.value())) {
      co_return run.fail(Line("going round for ever"), Outcome::GaveUp);
    }
    co_await walker.step(Line("move one cell"));
  }
  run.arriveAt(Line("until it is at the goal"), walker.cell());
}

}  // namespace

Algorithm entry() {
  return {
      .id = "pledge",
      .name = "Pledge",
      .family = "On foot",
      .summary = "Holds a course, and counts its turns to get round whatever is in the way.",
      .cost = "A few moves for each passage. It remembers one number.",
      .rival = "wall-follower",
      .guarantee = Guarantee::FindsPath,
      .needs = {Capability::Compass},
      .mayGiveUp = true,
      .options = {kHand},
      .key = {{"active", "Its route"}, {"abandoned", "Left behind"}},
      .pseudocode = kPseudocode,
      .run = solve,
  };
}

}  // namespace clew::pledge
