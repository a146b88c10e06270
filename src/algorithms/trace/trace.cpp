#include "algorithms/trace/trace.hpp"

#include <algorithm>
#include <cstring>

namespace clew {
namespace {

constexpr std::size_t kLongestMessage = 600;

bool isSound(const Trace& trace, Cell cellCount) {
  const auto isCell = [&](U32 cell) { return cell < cellCount; };
  const auto isText = [&](U32 index) { return index < trace.texts.size(); };
  const auto isSoundEvent = [&](const Trace::Event& event) {
    switch (event.kind()) {
      case Trace::Line: return true;
      case Trace::Expand: return isCell(event.first);
      case Trace::Carve: return isCell(event.first) && isCell(event.second);
      case Trace::Mark: return isCell(event.first) && isText(event.second);
      case Trace::Print: return isText(event.first);
      case Trace::Show: return isText(event.first) && isText(event.second);
    }
    return false;
  };
  return std::ranges::all_of(trace.events, isSoundEvent) &&
         std::ranges::all_of(trace.path, isCell) &&
         std::ranges::all_of(trace.estimates, [](double estimate) { return estimate >= 0; });
}

Trace read(const Json& result, std::string_view events) {
  Trace trace;
  trace.events.resize(std::min(events.size() / sizeof(Trace::Event), Trace::kMostEvents));
  if (!trace.events.empty())
    std::memcpy(trace.events.data(), events.data(), trace.events.size() * sizeof(Trace::Event));
  trace.texts = result.value("texts", trace.texts);
  trace.path = result.value("path", trace.path);
  trace.estimates = result.value("estimates", trace.estimates);
  trace.usesCosts = result.value("usesCosts", false);
  if (const Json* failure = field(result, "failure")) {
    trace.failure = {textOf(failure->at("message")).substr(0, kLongestMessage),
                     std::max(failure->value("line", 0), 0)};
    trace.gaveUp = failure->value("isLimit", false);
  }
  return trace;
}

Trace garbled() {
  Trace trace;
  trace.failure = {"The code has spoilt the record of its own run."};
  return trace;
}

}  // namespace

std::size_t Trace::bytes() const {
  std::size_t sum = events.size() * sizeof(Event) + estimates.size() * sizeof(double);
  for (const std::string& text : texts) sum += sizeof(std::string) + text.size();
  return sum;
}

Trace traceFrom(const Json& result, std::string_view events, Cell cellCount) {
  try {
    Trace trace = read(result, events);
    return isSound(trace, cellCount) ? std::move(trace) : garbled();
  } catch (const Json::exception&) {
    return garbled();
  }
}

}  // namespace clew
