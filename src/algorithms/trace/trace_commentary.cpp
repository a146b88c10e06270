#include "algorithms/trace/trace_commentary.hpp"

#include <algorithm>
#include <ranges>

#include "algorithms/trace/job.hpp"

namespace clew {
namespace {

constexpr std::size_t kMostLists = 6;
constexpr std::size_t kLongestOutput = 4000;

/// A semicolon parts the labels that the page is sent, and XML has no place for control characters.
std::string plainLabel(const std::string& text) {
  constexpr std::size_t kLongestLabel = 48;
  std::string label = text.size() > kLongestLabel ? "…" : replacedAll(text, ";", "\u037e");
  std::ranges::replace_if(label, [](char c) { return c >= 0 && c < ' '; }, ' ');
  return label;
}

}  // namespace

TraceCommentary::TraceCommentary(Run& run, std::shared_ptr<const Trace> trace)
    : run_(&run),
      trace_(std::move(trace)),
      passed_(&run.keep<Counter>("")),
      failure_(trace_->failure) {
  for (U32 index = 0; index < trace_->events.size(); ++index) {
    const Trace::Event& event = trace_->events[index];
    if (event.kind() == Trace::Print) prints_.push_back(index);
    if (event.kind() == Trace::Mark && labels_ == nullptr)
      labels_ = &run.keep<Table>(run.space().cellCount());
    if (event.kind() != Trace::Show) continue;
    const std::string_view name = trace_->texts[event.first];
    if (!shows_.contains(name) && shows_.size() < kMostLists)
      run.exhibit(
          {name, [this, shows = &shows_[name]](std::size_t most) { return rowsOf(*shows, most); }});
    if (shows_.contains(name)) shows_[name].push_back(index);
  }
}

void TraceCommentary::pass(const Trace::Event& event) {
  passed_->add(1);
  if (event.kind() == Trace::Mark) labels_->set(event.first, event.second + 1);
}

int TraceCommentary::line() const {
  if (isOver() && failure_ && failure_->line > 0) return failure_->line;
  const std::size_t passed =
      std::min(static_cast<std::size_t>(passed_->value()), trace_->events.size());
  return passed == 0 ? 0 : trace_->events[passed - 1].line();
}

std::span<const U32> TraceCommentary::passedOf(const Indexes& events) const {
  return {events.begin(), std::ranges::lower_bound(events, static_cast<U32>(passed_->value()))};
}

std::string TraceCommentary::output() const {
  std::string text;
  for (const U32 index : passedOf(prints_) | std::views::reverse) {
    if (text.size() > kLongestOutput) return "…\n" + text;
    text.insert(0, trace_->texts[trace_->events[index].first].substr(0, kLongestOutput));
  }
  return text;
}

/// A list's text has its length, and then a line for each of its first items: a cell's number or
/// nothing, a space, and the rest of the item.
Exhibit::Rows TraceCommentary::rowsOf(const Indexes& shows, std::size_t most) const {
  if (passedOf(shows).empty()) return {};
  const std::vector<std::string> lines =
      split(trace_->texts[trace_->events[passedOf(shows).back()].second], '\n');
  Exhibit::Rows list{static_cast<std::size_t>(numberIn(lines[0]).value_or(0))};
  for (const std::string& item : std::span(lines).subspan(1, std::min(most, lines.size() - 1))) {
    const std::size_t space = item.find(' ');
    const std::int64_t cell = numberIn(item.substr(0, space)).value_or(kNoCell);
    const bool isCell = std::cmp_less(cell, run_->space().cellCount());
    list.rows.push_back({isCell ? static_cast<Cell>(cell) : kNoCell, item.substr(space + 1)});
  }
  return list;
}

bool TraceCommentary::hasEstimates() const {
  return !failure_ && taskOf(run_->pick()) == Task::Estimate &&
         trace_->estimates.size() >= run_->space().cellCount();
}

bool TraceCommentary::hasRemarks(bool showsFaults) const {
  return labels_ != nullptr || (isOver() && badMove_.first != kNoCell) ||
         (showsFaults && hasEstimates());
}

Commentary::Remark TraceCommentary::remarkOn(Cell cell, bool showsFaults) const {
  Remark remark;
  if (labels_ != nullptr && (*labels_)[cell] > 0)
    remark.label = plainLabel(trace_->texts[(*labels_)[cell] - 1]);
  if (isOver() && cell == badMove_.first) return {remark.label, Remark::None, badMove_.second};
  if (!showsFaults || !hasEstimates()) return remark;
  if (faults_.empty())
    faults_ = faultsOfEstimates(run_->maze(), run_->costs(), run_->goals(), trace_->estimates);
  if (faults_[cell] != EstimateFault::None)
    remark.sign = faults_[cell] == EstimateFault::Overestimate ? Remark::Cross : Remark::Dash;
  return remark;
}

}  // namespace clew
