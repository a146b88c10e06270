#pragma once

#include <functional>
#include <memory>

#include "base/commands.hpp"
#include "features/own/check.hpp"
#include "runtime/jobs.hpp"
#include "runtime/timeline.hpp"

namespace clew {

/// The commands by which the page runs users' code for Watch, and checks it.
class OwnCode {
 public:
  explicit OwnCode(std::function<const Timeline&()> timeline) : timeline_(std::move(timeline)) {}

  void addCommands(CommandGroup& group);

 private:
  PanePlan planOf(std::size_t pane) const;
  Jobs::Given jobFor(std::size_t pane);
  Jobs::Given continueCheck();

  std::function<const Timeline&()> timeline_;
  Jobs jobs_;
  std::unique_ptr<Check> check_;
};

}  // namespace clew
