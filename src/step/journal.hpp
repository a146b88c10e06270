#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace clew {

/// All state that can be rewound is made of these.
using Word = std::uint32_t;

/// A number of algorithm steps, or a position counted in them.
using Step = std::int64_t;

/// A line of pseudocode that an algorithm passed, and the cell it was concerned with.
struct LineMark {
  unsigned line;
  Word subject;

  bool operator==(const LineMark&) const = default;
};

/// A bounded log of overwritten words, grouped into steps. Undoing or redoing a change swaps the
/// logged value with the one in memory, so one entry serves both ways. When the log is full, the
/// oldest steps go.
class Journal {
 public:
  static constexpr unsigned kSubjectBits = 25;
  static constexpr Word kNoSubject = (Word{1} << kSubjectBits) - 1;

  explicit Journal(std::size_t bytes);

  void write(Word& word, Word value) {
    if (recording_) [[unlikely]] {
      append({&word, word});
    }
    word = value;
  }

  void markLine(unsigned line, Word subject) {
    if (recording_) [[unlikely]] {
      append({nullptr, line << kSubjectBits | (subject & kNoSubject)});
    }
  }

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

  /// Follows an array to its new address.
  void relocate(std::span<const Word> from, Word* to);

 private:
  /// Without an address, the value is a line mark or kStepEnd.
  struct Entry {
    Word* address;
    Word value;

    bool endsStep() const { return address == nullptr && value == kStepEnd; }
  };
  static constexpr Word kStepEnd = ~Word{0};

  Entry& at(std::uint64_t position) const { return ring_[position & (capacity_ - 1)]; }
  void append(Entry entry);
  void dropOldestStep();

  bool recording_ = false;
  std::size_t capacity_;
  std::unique_ptr<Entry[]> ring_;
  // Positions only grow. Entries in [begin_, cursor_) are done, those in [cursor_, end_) undone.
  std::uint64_t begin_ = 0;
  std::uint64_t cursor_ = 0;
  std::uint64_t end_ = 0;
  Step stepsBehind_ = 0;
};

}  // namespace clew
