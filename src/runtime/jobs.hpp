// Finds the runs of users' code that a pane is waiting for.
#pragma once

#include <optional>

#include "algorithms/trace/job.hpp"
#include "base/commands.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// A second pane, at the start of the first of a plan's phases that lacks its trace. Null if it has
/// them all.
std::unique_ptr<Pane> paneAwaitingTrace(const PanePlan& plan);

/// The page takes a job, runs it in a sandbox, and brings the result.
class Jobs {
 public:
  using Given = std::optional<BytesOut<"Code.Job">>;

  /// Adds the command `finishJob`. It must outlive the group.
  void addCommands(CommandGroup& group);
  /// The run is one that has not begun.
  Given give(const Run& run);

 private:
  /// Without its numbers.
  std::optional<Job> given_;
};

}  // namespace clew
