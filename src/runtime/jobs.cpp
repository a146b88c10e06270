#include "runtime/jobs.hpp"

#include <stdexcept>
#include <utility>

#include "algorithms/trace/recordings.hpp"

namespace clew {

std::unique_ptr<Pane> paneAwaitingTrace(const PanePlan& plan) {
  if (!plan.generator.code && !plan.solver.code) return nullptr;
  auto pane = std::make_unique<Pane>(plan.unjudged());
  for (const Phase phase : {Carving, Solving}) {
    const SharedCode& code = (phase == Carving ? plan.generator : plan.solver).code;
    if (!code) continue;
    pane->runTo({phase, 0});
    if (!recordingOf(*code, Job::keyOf(*pane->run()))) return pane;
  }
  return nullptr;
}

void Jobs::addCommands(CommandGroup& group) {
  group.addQuery(
      "finishJob", {"bytes", "result"}, [this](BytesIn events, const Named<"Code.Result">& result) {
        const std::optional<Job> job = std::exchange(given_, std::nullopt);
        if (!job) throw std::logic_error("No job has been given.");
        record(*job->code, job->key, traceFrom(result.json, events.data, job->cellCount));
      });
}

Jobs::Given Jobs::give(const Run& run) {
  Job& job = given_.emplace(run);
  return BytesOut<"Code.Job">{std::move(job.numbers), std::move(job.fields)};
}

}  // namespace clew
