#include "features/play/pilot.hpp"

#include <utility>

namespace clew {

Pilot::Pilot(const Level& level, const std::string& text) : level_(&level) {
  Program program = Program::parse(text);
  if (program.mistake) {
    line_ = program.mistake->line;
    stop(program.mistake->message, true);
  } else if (program.instructions.empty()) {
    stop("There are no commands yet. Press a button to add one.", false);
  }
  interpreter_.emplace(std::move(program.instructions), Game::firstWay(level));
}

void Pilot::resume(bool once) {
  if (state_ == State::Stopped) return;
  stepsLeft_ = once ? std::optional(stepsLeft_.value_or(0) + 1) : std::nullopt;
  state_ = State::Running;
}

void Pilot::pause() {
  if (state_ == State::Running) stepsLeft_ = 0;
}

void Pilot::stop(std::string words, bool complains) {
  state_ = State::Stopped;
  words_ = std::move(words);
  complains_ = complains;
}

void Pilot::tick(Game& game, Tick beat) {
  if (state_ != State::Running || !interpreter_) return;
  if (game.isWon()) return stop("You reached the goal!", false);
  if (game.score().catches > 0)
    return stop("An enemy caught you! Change the program and try again.", true);
  if (--wait_ > 0) return;
  if (stepsLeft_ && *stepsLeft_ == 0) {
    state_ = State::Paused;
    return;
  }
  if (stepsLeft_) --*stepsLeft_;

  using Action = Interpreter::Action;
  Action action = interpreter_->next(level_->maze(), game.cell(), level_->goal());
  // A program that has ended is marked at the last command that it did.
  if (action.kind != Action::Ended) line_ = action.line;
  if (action.kind >= Action::Ended) return stop(std::move(action.words), true);
  words_ = std::move(action.words);
  complains_ = action.kind == Action::Go && !words_.empty();
  if (action.kind == Action::Go) game.go(action.port, beat);
  if (action.kind == Action::Turn) game.face(action.port, beat);
  // A bump is given time to be read, and a thought goes by quickly.
  wait_ = beat * (complains_ ? 3 : 1) / (action.kind == Action::Think ? 2 : 1);
}

}  // namespace clew
