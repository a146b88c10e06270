#include "features/own/check.hpp"

#include "runtime/jobs.hpp"

namespace clew {

const Pane* Check::goOn() {
  if (!steps_.started()) steps_ = run();
  if (!steps_.done()) steps_.resume();
  return steps_.done() ? nullptr : waiting_.get();
}

Steps Check::tracesFor(PanePlan plan) {
  while ((waiting_ = paneAwaitingTrace(plan))) co_await std::suspend_always();
}

SharedCode Check::copyOf(const Code& code) {
  return std::make_shared<const Code>(Code{code.name, code.language, code.source});
}

}  // namespace clew
