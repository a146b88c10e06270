#include "clew/step/journal.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace clew {

Journal::Journal(std::size_t bytes)
    : capacity_(std::bit_floor(bytes / sizeof(Entry))),
      ring_(std::make_unique_for_overwrite<Entry[]>(capacity_)) {}

void Journal::append(Entry entry) {
  if (end_ - begin_ == capacity_) {
    if (stepsBehind_ == 0) {  // This step alone is too big to undo.
      clear();
      return;
    }
    dropOldestStep();
  }
  at(end_) = entry;
  cursor_ = ++end_;
}

void Journal::dropOldestStep() {
  while (!at(begin_).endsStep()) ++begin_;
  ++begin_;
  --stepsBehind_;
}

void Journal::endStep() {
  if (recording_) append({nullptr, kStepEnd});
  if (recording_) ++stepsBehind_;
  recording_ = false;
}

void Journal::clear() {
  recording_ = false;
  begin_ = cursor_ = end_ = 0;
  stepsBehind_ = 0;
}

void Journal::undoStep() {
  for (--cursor_; cursor_ > begin_ && !at(cursor_ - 1).endsStep(); --cursor_) {
    Entry& entry = at(cursor_ - 1);
    if (entry.address != nullptr) std::swap(*entry.address, entry.value);
  }
  --stepsBehind_;
}

void Journal::redoStep() {
  for (; !at(cursor_).endsStep(); ++cursor_) {
    Entry& entry = at(cursor_);
    if (entry.address != nullptr) std::swap(*entry.address, entry.value);
  }
  ++cursor_;
  ++stepsBehind_;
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

void Journal::relocate(std::span<const Word> from, Word* to) {
  const std::less<const Word*> before;  // NOLINT(modernize-use-transparent-functors)
  for (auto position = begin_; position < end_; ++position) {
    Word*& address = at(position).address;
    if (!before(address, from.data()) && before(address, from.data() + from.size())) {
      address = to + (address - from.data());
    }
  }
}

}  // namespace clew
