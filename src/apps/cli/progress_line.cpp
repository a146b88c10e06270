#include "apps/cli/progress_line.hpp"

#include <utility>

#include "base/counts.hpp"
#include "step/lockstep.hpp"

namespace clew {
namespace {

constexpr std::string_view kBlankLine = "\r\x1b[K";

}  // namespace

Track::OnProgress ProgressLine::listener() {
  if (!console_->isTerminal) return {};
  return [this](const Track& track) {
    const bool second = track.hasFinished(Lockstep::kFirst);
    const Step steps = track.stepsInto(second ? Lockstep::kSecond : Lockstep::kFirst);
    *console_->notices << kBlankLine << phases_[second ? 1 : 0] << ": step "
                       << withCommas(static_cast<std::uint64_t>(steps)) << ". Ctrl-C cancels."
                       << std::flush;
    isShown_ = true;
  };
}

void ProgressLine::clear() {
  if (std::exchange(isShown_, false)) *console_->notices << kBlankLine << std::flush;
}

}  // namespace clew
