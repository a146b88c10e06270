#pragma once

#include <memory>
#include <optional>

#include "features/play/pilot.hpp"
#include "features/play/setup.hpp"
#include "features/play/sight.hpp"
#include "runtime/timeline.hpp"

namespace clew {

/// A game with all round it: its maze being made ready, the fog, ghosts, help, and whichever of
/// hand, program and solver is playing.
class Session {
 public:
  static constexpr int kFastest = 7;

  explicit Session(GameSetup setup);

  const GameSetup& setup() const { return setup_; }
  /// The game goes on if only the view or the program has changed. Throws an InputError, and
  /// changes nothing, if riding along has not been paid for.
  void change(GameSetup setup);
  /// Brings the solver up to the game. True once it has, and all is ready.
  bool prepareSome(const Deadline& deadline);
  bool isReady() const { return game_.has_value(); }
  const Timeline& timeline() const { return timeline_; }

  // All of these need it to be ready.

  void restart();
  void tick();
  /// For time in which nothing could be shown. It counts on the clock of a game by hand, but
  /// nothing moves unseen.
  void passTime(Tick ticks);
  /// False when ticks would change nothing.
  bool isActive() const;
  /// Stops the clock until the next input, or halts a program or a ride.
  void pause();
  bool isPaused() const { return paused_ && isActive(); }
  /// The game, to be played by hand. Null in the other modes.
  Game* controls();

  /// These are for a program or a ride. One that has ended begins again.
  void run();
  void step();
  void halt();
  bool isRunning() const;
  /// From 1 to kFastest.
  void setSpeed(int speed) { speed_ = speed; }

  /// These throw an InputError that says how many coins are missing.
  void showHint();
  void showSolution();
  int missingCoins() const;

  const Level& level() const { return *level_; }
  // NOLINTBEGIN(bugprone-unchecked-optional-access): value() throws if it is not ready.
  const Game& game() const { return game_.value(); }
  const EnemyGroup& enemyGroup() const { return enemyGroup_.value(); }
  const Sight& sight() const { return sight_.value(); }
  // NOLINTEND(bugprone-unchecked-optional-access)
  const std::optional<Pilot>& pilot() const { return pilot_; }
  /// The player's, or on a ride, the solver's.
  Pose pose() const { return setup_.mode == GameSetup::Ride ? solver_.pose() : game().pose(); }
  /// Where the ghosts that are being raced are.
  std::vector<Point> ghosts() const;
  const Trail& friendsTrail() const { return friend_; }
  /// What is wrong with the link's ghost, if anything.
  const std::string& ghostProblem() const { return ghostProblem_; }
  std::span<const Cell> hint() const { return hint_; }
  bool showsSolution() const { return showsSolution_; }
  GameSetup::Help help() const;
  /// Whether the clock has run in each view.
  bool ranFromAbove() const { return ranFromAbove_; }
  bool ranInFirstPerson() const { return ranInFirstPerson_; }

 private:
  Tick beat() const;
  Step solverSteps() const;
  void requirePaid() const;
  void followSolver();
  void playOn();

  GameSetup setup_;
  Timeline timeline_;
  std::unique_ptr<Level> level_;
  std::optional<EnemyGroup> enemyGroup_;
  std::optional<Game> game_;
  std::optional<Sight> sight_;
  std::optional<Pilot> pilot_;
  bool paused_ = false;
  int speed_ = 3;

  Glide solver_{{}};
  /// On a ride: the steps so far, whether it is going on, and the ticks until the next.
  Step rideSteps_ = 0;
  bool riding_ = false;
  Tick rideWait_ = 0;

  Trail friend_;
  std::size_t friendsNext_ = 0;
  Glide friendsGlide_{{}};
  std::string ghostProblem_;

  std::vector<Cell> hint_;
  Tick hintLeft_ = 0;
  bool showsSolution_ = false;
  bool unaided_ = true;
  bool ranFromAbove_ = false;
  bool ranInFirstPerson_ = false;
  /// Whether the solver has been paid for in this maze.
  bool paid_ = false;
};

}  // namespace clew
