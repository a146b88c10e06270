#include "features/play/enemy_group.hpp"

#include <algorithm>

#include <utility>

#include "runtime/sketches.hpp"

namespace clew {
namespace {

/// From one move to the next, by pace. Even the fastest is slower than the player.
constexpr std::array<Tick, Rules::kFastestPace> kPeriods{52, 40, 31, 25, 20};

// In moves.
constexpr U32 kLairDepth = 3;
constexpr U32 kWakes = 5;
constexpr U32 kGivesUp = 11;
constexpr std::size_t kLongestGuarded = 5;
constexpr std::size_t kClearOfStart = 4;
constexpr U32 kDrawnBeat = 6;

constexpr Step kLongestSearch = 20'000;
constexpr std::size_t kMostLairsTried = 200;
/// A chaser keeps to its plan for so many moves before it looks again.
constexpr std::size_t kMovesPerPlan = 6;

}  // namespace

EnemyGroup::EnemyGroup(const Level& level) : level_(&level) {
  if (level.space().cellCount() > kLargestMaze) return;
  level.drawnEnemies().empty() ? placeBySeed() : placeDrawn();
}

std::vector<Cell> EnemyGroup::routeBetween(Cell from, Cell to) {
  // As a drawing, the maze need not be carved again.
  const bool isDrawable = !hunter_ && level_->space().has(Capability::Regular);
  PanePlan plan = (hunter_ ? *hunter_ : level_->pane()).plan().unjudged();
  if (isDrawable) plan = PanePlan::of(sceneOf(sketchOf(level_->pane())), 0);
  plan.solver = level_->rules().hunter;
  plan.ends = {EndsRule::ByHand, level_->space().placeOf(from), level_->space().placeOf(to)};
  if (!hunter_ || !hunter_->adopt(plan)) hunter_ = std::make_unique<Pane>(plan);
  hunter_->runTo({Carving, kEnd});
  hunter_->runTo({Solving, kLongestSearch});
  return {hunter_->path().begin(), hunter_->path().end()};
}

void EnemyGroup::add(std::vector<Cell> beat) {
  const Cell first = beat.front();
  enemies_.push_back({std::move(beat), first, Glide({centreOf(level_->space(), first), 0})});
}

void EnemyGroup::placeDrawn() {
  for (const Cell post : level_->drawnEnemies()) {
    std::vector<Cell> beat;
    if (level_->rules().manner == Rules::Patrol)
      beat = routeBetween(post, cellsNear(level_->maze(), {&post, 1}, kDrawnBeat).back().cell);
    beat.erase(std::ranges::find(beat, level_->start()), beat.end());
    add(beat.empty() ? std::vector{post} : beat);
  }
}

/// A patrol comes out of its lair, goes a little way along the solution, and goes back.
bool EnemyGroup::tryPatrol(const Reach& lair, std::vector<bool>& guarded) {
  const std::span<const Cell> solution = level_->solution();
  const std::size_t first = lair.source - std::min<std::size_t>(lair.source, 1);
  const std::size_t end = std::min(first + kLongestGuarded, solution.size());
  const std::span<const Cell> stretch = solution.subspan(first, end - first);
  const std::vector<Cell> route =
      routeBetween(lair.cell, solution[std::min(lair.source + 2, end - 1)]);
  if (route.size() <= kLairDepth || route.size() > 4 * kLongestGuarded) return false;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const bool mayGuard = i >= kLairDepth && std::ranges::count(stretch, route[i]) > 0;
    if (!mayGuard && std::ranges::count(solution, route[i]) > 0) return false;
  }
  // The cells at either end stay free, to wait on.
  std::fill(guarded.begin() + static_cast<std::ptrdiff_t>(first - std::min(first, kLongestGuarded)),
            guarded.begin() + static_cast<std::ptrdiff_t>(std::min(end + 2, guarded.size())), true);
  add(route);
  return true;
}

void EnemyGroup::placeBySeed() {
  const Rules& rules = level_->rules();
  const std::span<const Cell> solution = level_->solution();
  if (rules.enemies == 0 || solution.size() <= kClearOfStart) return;
  std::vector<Reach> lairs = cellsNear(level_->maze(), solution, kLairDepth + 1);
  std::erase_if(lairs, [](const Reach& lair) {
    return lair.moves < kLairDepth || lair.source < kClearOfStart;
  });

  Random random = level_->random("enemies");
  std::vector<bool> guarded(solution.size());
  for (std::size_t tried = 0;
       tried < kMostLairsTried && !lairs.empty() && std::ssize(enemies_) < rules.enemies;) {
    std::swap(lairs[random.below(static_cast<U32>(lairs.size()))], lairs.back());
    const Reach lair = lairs.back();
    lairs.pop_back();
    if (guarded[lair.source]) continue;
    ++tried;
    if (rules.manner == Rules::Patrol) {
      tryPatrol(lair, guarded);
      continue;
    }
    for (std::size_t i = lair.source - 2; i < std::min(lair.source + 3, guarded.size()); ++i)
      guarded[i] = true;
    add({lair.cell});
  }
  if (rules.manner == Rules::Chase) dropUnfairChasers();
}

void EnemyGroup::dropUnfairChasers() {
  for (const Cell cell : level_->solution().subspan(1)) {
    for (Tick ticks = 0; ticks < kMoveTicks; ++ticks) {
      std::erase_if(enemies_, [cell](const Enemy& enemy) { return enemy.cell == cell; });
      tick(cell, 1);
      std::erase_if(enemies_, [cell](const Enemy& enemy) { return enemy.cell == cell; });
    }
  }
  reset();
}

void EnemyGroup::reset() {
  for (Enemy& enemy : std::exchange(enemies_, {})) add(std::move(enemy.beat));
  sinceMove_ = 0;
}

Cell EnemyGroup::nextOfChaser(Enemy& enemy, Cell player) {
  const U32 reach = enemy.isHunting ? kGivesUp : kWakes;
  const auto isNear = [&] {
    return std::ranges::count(cellsNear(level_->maze(), {&enemy.cell, 1}, reach), player,
                              &Reach::cell) > 0;
  };
  const bool hunts = player != level_->start() &&
                     level_->space().distance(enemy.cell, player) <= reach && isNear();
  const Cell target = hunts ? player : enemy.beat.front();
  if (std::exchange(enemy.isHunting, hunts) != hunts) enemy.plan.clear();
  if (enemy.plan.empty() && enemy.cell != target) {
    std::vector<Cell> route = routeBetween(enemy.cell, target);
    route.erase(std::ranges::find(route, level_->start()), route.end());
    if (hunts) route.resize(std::min(route.size(), kMovesPerPlan + 1));
    if (!route.empty()) enemy.plan.assign(route.rbegin(), route.rend() - 1);
  }
  if (enemy.plan.empty()) return enemy.cell;
  const Cell next = enemy.plan.back();
  enemy.plan.pop_back();
  return next;
}

void EnemyGroup::tick(Cell player, Tick slowness) {
  const Tick period = kPeriods[static_cast<std::size_t>(level_->rules().pace - 1)] * slowness;
  const bool moves = ++sinceMove_ >= period;
  if (moves) sinceMove_ = 0;
  for (Enemy& enemy : enemies_) {
    if (moves && level_->rules().manner == Rules::Chase) {
      enemy.cell = nextOfChaser(enemy, player);
    } else if (moves && enemy.beat.size() > 1) {
      const std::size_t lap = 2 * (enemy.beat.size() - 1);
      const std::size_t along = ++enemy.moves % lap;
      enemy.cell = enemy.beat[std::min(along, lap - along)];
    }
    // It is in its new cell at once, so it hurries there to be seen where it can catch.
    if (moves) enemy.glide.follow(centreOf(level_->space(), enemy.cell), period * 2 / 3);
    enemy.glide.tick();
  }
}

bool EnemyGroup::catches(Cell player) const {
  return std::ranges::count(enemies_, player, &Enemy::cell) > 0;
}

}  // namespace clew
