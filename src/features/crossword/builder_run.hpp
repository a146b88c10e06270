#pragma once

#include <array>
#include <cstdint>

#include "base/random.hpp"
#include "features/crossword/board.hpp"
#include "features/crossword/builder.hpp"
#include "step/track.hpp"

namespace clew::crossword {

/// What a step did.
enum class Deed : std::uint8_t {
  None,
  Chose,
  Tried,
  Placed,
  PutAside,
  Withdrew,
  Kept,
  Undid,
  TookGrid,
  /// In place of a word, its note has how many.
  KeptGrids,
  Finished
};

/// One crossword being built, at any step, and all that its builder works with.
class BuilderRun {
 public:
  struct Note {
    Deed deed;
    U32 line;
    U32 word;
    Placement place;
    U32 round;
  };

  /// The lexicon must outlive it.
  BuilderRun(const Plan& plan, const Lexicon& words, const Builder& builder,
             std::size_t journalBytes = 0);
  BuilderRun(const BuilderRun&) = delete;
  BuilderRun& operator=(const BuilderRun&) = delete;
  ~BuilderRun() = default;

  const Builder& builder() const { return *builder_; }
  Track& track() { return track_; }
  const Track& track() const { return track_; }
  Layout layout() const { return board_.layout(); }
  Note note() const;
  /// Runs to the end, however long that takes.
  Layout finish(const Track::OnProgress& onProgress = {});

  // For the builder.

  Board& board() { return board_; }
  Random& random() { return random_; }
  int effort() const { return effort_; }
  /// The steps of this phase so far.
  U32 steps() const { return counters_[Spent]; }
  void beginRound() { ++counters_[Round]; }
  /// Ends a step.
  Pace::StepPause step(U32 line, Deed deed, U32 word = 0, Placement place = {}) {
    counters_[What] = static_cast<U32>(deed) | line << 8U | word << 16U;
    counters_[Where] = place.bits();
    ++counters_[Spent];
    return Pace::step();
  }

 private:
  enum Counter : std::uint8_t { What, Where, Spent, Round, CounterCount };

  Steps begin(Stream stream, const Layout& layout);
  Steps keepFirstLayout();
  Steps end();

  std::string seed_;
  int effort_;
  const Builder* builder_;
  Board board_;
  Random random_;
  Layout blank_;
  Layout first_;
  std::array<U32, CounterCount> counters_{};
  Track track_;
};

}  // namespace clew::crossword
