#pragma once

#include <memory>
#include <span>
#include <vector>

#include "features/play/level.hpp"
#include "features/play/pose.hpp"

namespace clew {

/// The ticks that a player takes to move one cell, with a key held down.
inline constexpr Tick kMoveTicks = 14;

/// A level's enemies. Those that it places itself always leave a way to win: a chaser cannot catch
/// a player who runs the solution, and a patrol is off it for long enough to be passed.
class EnemyGroup {
 public:
  /// Each search for a way clears the whole maze first.
  static constexpr std::uint32_t kLargestMaze = 512 * 512;

  struct Enemy {
    /// A patrol's route, or a chaser's lair alone.
    std::vector<Cell> beat;
    Cell cell;
    Glide glide;
    /// Its moves so far, and for a chaser, where it means to go, the next cell last.
    std::size_t moves = 0;
    std::vector<Cell> plan = {};
    bool isHunting = false;
  };

  explicit EnemyGroup(const Level& level);

  std::span<const Enemy> enemies() const { return enemies_; }
  /// Sends all back to where they began.
  void reset();
  /// With `slowness` 3, they go at a third of their speed.
  void tick(Cell player, Tick slowness);
  bool catches(Cell player) const;

 private:
  /// By the hunter, or none if that takes it too long.
  std::vector<Cell> routeBetween(Cell from, Cell to);
  void add(std::vector<Cell> beat);
  void placeDrawn();
  void placeBySeed();
  bool tryPatrol(const Reach& lair, std::vector<bool>& guarded);
  void dropUnfairChasers();
  Cell nextOfChaser(Enemy& enemy, Cell player);

  const Level* level_;
  std::unique_ptr<Pane> hunter_;
  std::vector<Enemy> enemies_;
  Tick sinceMove_ = 0;
};

}  // namespace clew
