#include "step/journal.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace clew {

Journal::Journal(std::size_t bytes)
    : capacity_(std::bit_floor(bytes / sizeof(Entry))),
      ring_(std::make_unique_for_overwrite<Entry[]>(capacity_)) {}

Journal::Listening::Listening(Journal& journal) : journal_(&journal) {
  if (!journal.recording_) return;
  tape_ = {journal.ring_.get(), journal.capacity_ - 1, journal.begin_, journal.end_};
}

Journal::Listening::~Listening() {
  if (std::exchange(tape_.ring, nullptr) != nullptr) journal_->end_ = tape_.end;
}

void Journal::endStep() {
  recording_ = false;
  at(end_) = {nullptr, kStepEnd | ++stepsEnded_};
  cursor_ = ++end_;
  ++stepsBehind_;
  if (end_ - begin_ <= capacity_) return;
  // The ring has wrapped into an older step, or into this one. What follows that step is whole.
  begin_ = end_ - capacity_;
  while (!at(begin_).endsStep()) ++begin_;
  stepsBehind_ = (stepsEnded_ - at(begin_++).value) & ~kStepEnd;
}

void Journal::clear() {
  recording_ = false;
  begin_ = cursor_ = end_ = 0;
  stepsBehind_ = 0;
}

void Journal::undoStep() {
  for (--cursor_; cursor_ > begin_ && !at(cursor_ - 1).endsStep(); --cursor_) {
    at(cursor_ - 1).swap();
  }
  --stepsBehind_;
}

void Journal::redoStep() {
  for (; !at(cursor_).endsStep(); ++cursor_) {
    at(cursor_).swap();
  }
  ++cursor_;
  ++stepsBehind_;
}

std::vector<const U32*> Journal::wordsOfLastStep() const {
  std::vector<const U32*> words;
  if (stepsBehind_ == 0 || recording_) return words;
  for (auto position = cursor_ - 1; position > begin_ && !at(position - 1).endsStep(); --position) {
    if (const U32* word = at(position - 1).address) words.push_back(word);
  }
  return words;
}

std::vector<LineMark> Journal::linesOfLastStep() const {
  std::vector<LineMark> lines;
  if (stepsBehind_ == 0 || recording_) return lines;
  for (auto position = cursor_ - 1; position > begin_ && !at(position - 1).endsStep(); --position) {
    const Entry& entry = at(position - 1);
    if (entry.address == nullptr) {
      lines.push_back({entry.value >> kSubjectBits, entry.value & kNoSubject});
    }
  }
  std::ranges::reverse(lines);
  return lines;
}

void Journal::showLine(std::size_t index, U32& word, U32 value) {
  showWholeStep();
  shownLine_ = index;
  shownEnd_ = cursor_;
  standIn_ = {};
  std::size_t later = linesOfLastStep().size() - 1 - index;
  if (later == 0) return;  // What follows the last line is only the step's own accounts.
  for (--shownEnd_; at(shownEnd_ - 1).address != nullptr || later-- > 0;) at(--shownEnd_).swap();
  standIn_ = {&word, value};
  standIn_.swap();
}

void Journal::showWholeStep() {
  if (!std::exchange(shownLine_, std::nullopt)) return;
  standIn_.swap();
  for (; shownEnd_ < cursor_; ++shownEnd_) at(shownEnd_).swap();
}

void Journal::relocate(std::span<const U32> from, U32* to) {
  if (!isListening()) return;
  const std::less<const U32*> before;  // NOLINT(modernize-use-transparent-functors)
  const std::uint64_t kept = std::min(tape_.end - tape_.begin, tape_.mask + 1);
  for (auto position = tape_.end - kept; position < tape_.end; ++position) {
    U32*& address = tape_.ring[position & tape_.mask].address;
    if (!before(address, from.data()) && before(address, from.data() + from.size())) {
      address = to + (address - from.data());
    }
  }
}

}  // namespace clew
