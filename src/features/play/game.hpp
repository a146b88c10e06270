#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "features/play/enemy_group.hpp"
#include "features/play/trail.hpp"

namespace clew {

/// One run through a level. Nothing changes but in tick(), so the same inputs on the same ticks
/// always make the same game.
class Game {
 public:
  /// Each from -1 to 1.
  struct Steering {
    double forward = 0;
    double sideways = 0;
    double turn = 0;

    bool operator==(const Steering&) const = default;
  };

  struct Score {
    Tick ticks = 0;
    int moves = 0;
    int wallHits = 0;
    /// Moves onto a cell that is on no shortest way.
    int strays = 0;
    int coins = 0;
    int catches = 0;

    bool operator==(const Score&) const = default;
  };

  /// The enemy group is reset, and is this game's to move.
  Game(const Level& level, EnemyGroup& enemyGroup);

  // Inputs.

  /// One move, or one wall hit, towards a direction on the screen. Quick presses wait their turn.
  void press(Point way);
  /// Goes on that way for as long as it is held and no wall is in the way.
  void hold(std::optional<Point> way);
  /// One move, or one wall hit, that takes so long.
  void go(Port port, Tick ticks);
  void face(Port port, Tick ticks);
  /// Takes the stairs that go that way, if there are any.
  void climb(bool isUp);

  /// In first person, where walking is slower, so are the enemies.
  void setOnFoot(bool onFoot);
  void steer(Steering steering) { steering_ = steering; }
  void look(Heading turn) { looking_ += turn; }

  void tick();
  /// Moves only the clock.
  void passTime(Tick ticks) { score_.ticks += started_ && !isWon() ? ticks : 0; }

  // State.

  Cell cell() const { return trail_.back().cell; }
  /// It leans towards a wall that was just hit.
  Pose pose() const;
  const Score& score() const { return score_; }
  const Trail& trail() const { return trail_; }
  std::span<const Cell> coinsLeft() const { return coins_; }
  bool hasStarted() const { return started_; }
  bool isWon() const { return cell() == level_->goal(); }
  /// False when ticks would change nothing.
  bool isActive() const;
  /// True while a move or a bump is being made, or is waiting to be.
  bool isMoving() const { return glide_.isMoving() || bumpLeft_ > 0 || !moves_.empty(); }
  /// The time that enemies and solvers have had, which passes slower on foot.
  Tick worldTicks() const { return worldThirds_ / kSlownessOnFoot; }
  Tick slowness() const { return onFoot_ ? kSlownessOnFoot : 1; }

  /// The way from a cell through one of its sides, as a unit vector.
  static Point wayThrough(const Space& space, Cell cell, Port port);
  /// The side that a player faces at first.
  static Port firstWay(const Level& level);

 private:
  static constexpr Tick kSlownessOnFoot = 3;

  struct Move {
    /// A direction on the screen, or else a side.
    std::optional<Point> way;
    Port port;
    Tick ticks;
    /// Or else the stairs.
    std::optional<bool> climbsUp = {};
  };

  std::optional<Port> passageTowards(Point way) const;
  void makeMove(const Move& move, bool mayHit);
  void walkOn();
  void enter(Cell cell);
  void checkCatch();

  const Level* level_;
  EnemyGroup* enemyGroup_;
  Glide glide_;
  Trail trail_;
  std::vector<Cell> coins_;
  Score score_;
  bool started_ = false;
  Tick worldThirds_ = 0;

  std::deque<Move> moves_;
  std::optional<Point> held_;
  Tick heldFor_ = 0;
  /// Left or right, whichever it last went. It settles a choice of two ways up, or down.
  double leaning_ = 1;
  Point bump_{};
  Tick bumpLeft_ = 0;

  bool onFoot_ = false;
  Steering steering_;
  Heading looking_ = 0;
  /// Ticks since a wall last stopped it. Pushing on against one is a single hit.
  Tick freeFor_ = kTicksPerSecond;
};

}  // namespace clew
