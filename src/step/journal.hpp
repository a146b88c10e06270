#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace clew {

/// All state that can be rewound is made of these.
using U32 = std::uint32_t;

/// A number of algorithm steps, or a position counted in them.
using Step = std::int64_t;

/// A line of pseudocode that an algorithm passed, and the cell it was concerned with.
struct LineMark {
  unsigned line;
  U32 subject;

  bool operator==(const LineMark&) const = default;
};

/// A bounded log of overwritten words, grouped into steps. Undoing or redoing a change swaps the
/// logged value with the one in memory, so one entry serves both ways. When the log is full, the
/// oldest steps go.
///
/// Writers do not know their journal: they write to whichever one their thread is listening with.
/// That keeps the usual case, when none is, to one test of a fixed address.
class Journal {
 public:
  static constexpr unsigned kSubjectBits = 25;
  static constexpr U32 kNoSubject = (U32{1} << kSubjectBits) - 1;

  /// While one of these lives, writes go to the journal, if it has begun a step.
  class Listening {
   public:
    explicit Listening(Journal& journal);
    Listening(const Listening&) = delete;
    Listening& operator=(const Listening&) = delete;
    ~Listening();

   private:
    Journal* journal_;
  };

  static bool isListening() { return tape_.ring != nullptr; }

  /// Call it before changing these words.
  template <typename... Words>
  static void willChange(Words&... words) {
    if (isListening()) [[unlikely]] {
      (append({&words, words}), ...);
    }
  }
  static void willChangeAll(std::span<U32> words) {
    if (isListening()) [[unlikely]] {
      for (U32& word : words) append({&word, word});
    }
  }
  static void write(U32& word, U32 value) {
    willChange(word);
    word = value;
  }
  static void markLine(unsigned line, U32 subject) {
    if (isListening()) [[unlikely]] {
      append({nullptr, line << kSubjectBits | (subject & kNoSubject)});
    }
  }
  /// Follows an array to its new address.
  static void relocate(std::span<const U32> from, U32* to);

  explicit Journal(std::size_t bytes);

  bool canRecord() const { return capacity_ > 0; }
  bool recording() const { return recording_; }
  void beginStep() { recording_ = true; }
  void endStep();
  /// Forgets everything, as it must before any change that it does not see.
  void clear();

  Step stepsBehind() const { return stepsBehind_; }
  void undoStep();
  void redoStep();

  /// The lines marked in the step that was last done, in order. Empty if it is not in the log.
  std::vector<LineMark> linesOfLastStep() const;
  /// The words that the same step changed, some of them more than once.
  std::vector<const U32*> wordsOfLastStep() const;
  /// Undoes that step as far back as one of those lines, and meanwhile gives `word` another value.
  /// Call showWholeStep() before anything else that changes the journal.
  void showLine(std::size_t index, U32& word, U32 value);
  void showWholeStep();
  std::optional<std::size_t> shownLine() const { return shownLine_; }

 private:
  /// Without an address, the value is a line mark, or kStepEnd and the step's number.
  struct Entry {
    U32* address;
    U32 value;

    void swap() {
      if (address != nullptr) std::swap(*address, value);
    }
    bool endsStep() const { return address == nullptr && value >= kStepEnd; }
  };
  static constexpr U32 kStepEnd = U32{1} << 31;

  /// The writing end of the journal that is listening. It overwrites without looking, which spares
  /// every writer a call; endStep() finds out what was lost.
  struct Tape {
    Entry* ring;
    std::uint64_t mask;
    std::uint64_t begin;
    std::uint64_t end;
  };
  static constinit inline thread_local Tape tape_{};

  static void append(Entry entry) { tape_.ring[tape_.end++ & tape_.mask] = entry; }
  Entry& at(std::uint64_t position) const { return ring_[position & (capacity_ - 1)]; }

  bool recording_ = false;
  std::size_t capacity_;
  std::unique_ptr<Entry[]> ring_;
  // Positions only grow. Entries in [begin_, cursor_) are done, those in [cursor_, end_) undone.
  std::uint64_t begin_ = 0;
  std::uint64_t cursor_ = 0;
  std::uint64_t end_ = 0;
  Step stepsBehind_ = 0;
  U32 stepsEnded_ = 0;
  // While a line is shown, the entries from shownEnd_ to cursor_ are undone too.
  std::optional<std::size_t> shownLine_;
  std::uint64_t shownEnd_ = 0;
  Entry standIn_{};
};

}  // namespace clew
