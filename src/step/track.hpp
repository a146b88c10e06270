#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "step/deadline.hpp"
#include "step/journal.hpp"
#include "step/pace.hpp"
#include "step/steps.hpp"

namespace clew {

/// Further than any run goes, and safe to add to.
inline constexpr Step kEnd = Step{1} << 60;

/// A place on a track: so many steps into a phase, or that phase's end if it is shorter.
struct Moment {
  std::size_t phase;
  Step step;

  bool operator==(const Moment&) const = default;
};

/// Makes a deterministic run of coroutines seekable. Near steps come from the journal, later ones
/// from running on, and earlier ones from running again.
///
/// A run is a list of phases, and a phase is a list of tasks that follow each other. Whatever a
/// phase does after its last step point counts as one closing step. The first phase only sets up:
/// its closing step is step 0. The last task of a phase must put everything in order for the next,
/// from any state that the next can leave, because that is where a replay begins.
class Track {
 public:
  using Task = std::function<Steps()>;
  using Phases = std::vector<std::vector<Task>>;
  /// Called several times a second during a long run.
  using OnProgress = std::function<void(const Track&)>;

  /// `counters` may be changed directly: the track logs their differences after each step, which
  /// is cheaper than logging each write.
  Track(Phases phases, std::span<U32> counters, std::size_t journalBytes);

  const Journal& journal() const { return journal_; }

  /// Works towards `target`, and returns true once there. Of a longer way forward, only the last
  /// `stepsToLog` can be undone without a replay.
  bool seek(Moment target, const Deadline& deadline, Step stepsToLog);
  /// Goes all the way to `target`, however long that takes.
  void runTo(Moment target, const OnProgress& onProgress = {});
  /// The step that a moment is, as far as is known.
  Step resolve(Moment moment) const;
  /// The step from which a seek to `goal` would have to run, which is `goal` if the journal has it.
  Step originFor(Step goal) const;
  /// Takes the journal and the known lengths of another run of the same phases, which is then
  /// spent.
  void takeOverFrom(Track& other);

  /// The steps done since set-up, or -1 before that is complete.
  Step step() const { return cursor_; }
  /// False while a step is half done.
  bool betweenSteps() const { return !midStep_; }
  bool hasFinished(std::size_t phase) const;
  /// The steps done in a phase so far.
  Step stepsInto(std::size_t phase) const;

  std::optional<Step> length(std::size_t phase) const { return lengths_[phase]; }
  /// Supplies a length found by another run, so that the last stretch before it can be logged.
  void expectLength(std::size_t phase, Step length) { lengths_[phase] = length; }

  /// As the journal's. Any seek shows the whole step again first.
  void showLine(std::size_t index, U32& word, U32 value) { journal_.showLine(index, word, value); }
  void showWholeStep() { journal_.showWholeStep(); }
  /// Goes back to the start of the phase, so that a seek to this step will log it.
  void startOver() { restart(phaseAt(cursor_ - 1)); }

  /// True if the run could start `phase` afresh without repeating the ones before it.
  bool canRestart(std::size_t phase) const;
  /// Starts a phase afresh because its inputs have changed.
  void replan(std::size_t phase);

 private:
  Step startOf(std::size_t phase) const;
  /// The last phase that starts by a step.
  std::size_t phaseAt(Step step) const;
  Step earliestLogged() const;

  void restart(std::size_t phase);
  void rewindTo(Step target);
  void runForward(Step steps, Step stepsToLog);
  void runLoggedStep();
  void logCounters();
  void run(Step steps);

  Phases phases_;
  std::span<U32> counters_;
  std::vector<U32> countersBefore_;
  std::vector<std::optional<Step>> lengths_;
  Journal journal_;

  Steps running_;
  std::size_t phase_ = 0;
  std::size_t task_ = 0;
  Step head_ = -1;    // Where the coroutine is.
  Step cursor_ = -1;  // Where the logged state is, which is never further.
  bool midStep_ = true;
};

}  // namespace clew
