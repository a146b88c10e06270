#include "algorithms/trace/recordings.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "algorithms/api/own.hpp"
#include "algorithms/trace/job.hpp"
#include "algorithms/trace/replay.hpp"

namespace clew {
namespace {

// However large they are, there is room for the traces of six panes that both carve and solve.
constexpr std::size_t kAlwaysKept = 12;
constexpr std::size_t kMostKept = 64;
constexpr std::size_t kMostBytes = std::size_t{64} << 20;

class LatestTraces final : public Code::Recordings {
 public:
  Steps replay(Run& run) override {
    std::shared_ptr<const Trace> trace = find(Job::keyOf(run));
    return trace ? replayOf(run, std::move(trace)) : own::solver().run(run);
  }

  std::shared_ptr<const Trace> find(std::uint64_t key) {
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found);
    return found->trace;
  }

  void add(std::uint64_t key, Trace trace) {
    bytes_ += trace.bytes();
    entries_.push_front({key, std::make_shared<const Trace>(std::move(trace))});
    while (entries_.size() > (bytes_ > kMostBytes ? kAlwaysKept : kMostKept)) {
      bytes_ -= entries_.back().trace->bytes();
      entries_.pop_back();
    }
  }

 private:
  struct Entry {
    std::uint64_t key;
    std::shared_ptr<const Trace> trace;
  };

  /// The one that was used last comes first.
  std::list<Entry> entries_;
  std::size_t bytes_ = 0;
};

LatestTraces& tracesOf(const Code& code) {
  if (!code.recordings) code.recordings = std::make_unique<LatestTraces>();
  return static_cast<LatestTraces&>(*code.recordings);
}

}  // namespace

void record(const Code& code, std::uint64_t key, Trace trace) {
  tracesOf(code).add(key, std::move(trace));
  ++code.revision;
}

std::shared_ptr<const Trace> recordingOf(const Code& code, std::uint64_t key) {
  return tracesOf(code).find(key);
}

}  // namespace clew
