#pragma once

#include <optional>
#include <string>

#include "features/play/game.hpp"
#include "features/play/interpreter.hpp"

namespace clew {

/// Plays a game by a program, a command on each beat.
class Pilot {
 public:
  enum class State : std::uint8_t { Paused, Running, Stopped };

  /// A program with a mistake is stopped from the start.
  Pilot(const Level& level, const std::string& text);

  void run() { resume(false); }
  /// Does one command, and pauses.
  void step() { resume(true); }
  void pause();
  /// Call it before the game's own tick.
  void tick(Game& game, Tick beat);

  State state() const { return state_; }
  /// The command being done, or the one at fault. 0 for none.
  std::size_t line() const { return line_; }
  const std::string& words() const { return words_; }
  /// Whether the words are about something that went wrong.
  bool complains() const { return complains_; }

 private:
  void resume(bool once);
  void stop(std::string words, bool complains);

  const Level* level_;
  std::optional<Interpreter> interpreter_;
  State state_ = State::Paused;
  /// The commands to do before pausing, if it is being stepped.
  std::optional<int> stepsLeft_;
  Tick wait_ = 0;

  std::size_t line_ = 0;
  std::string words_;
  bool complains_ = false;
};

}  // namespace clew
