#include <stdexcept>

#include "features/lab/lab.hpp"
#include "scene/link.hpp"

namespace clew {

void Lab::addCommands(CommandGroup& group) {
  using Trials = std::vector<std::vector<U32>>;
  group.addQuery("plan", {"link"}, [this](const std::string& link) {
    const Experiment experiment = experimentFromJson(linkToJson(link));
    results_.emplace(experiment);
    const Json fields = experimentToJson(experiment);
    return Named<"Lab.Plan">{
        {{"fields", fields}, {"link", fieldsToLink(fields)}, {"mazes", experiment.mazeCount()}}};
  });
  group.addQuery("run", {"first", "count"}, [this](std::size_t first, std::size_t count) {
    Trials trials;
    for (std::size_t maze = first; maze < first + count; ++maze)
      trials.push_back(packed(runTrial(results().experiment(), maze)));
    return trials;
  });
  group.addQuery("add", {"first", "trials"}, [this](std::size_t maze, const Trials& trials) {
    for (const std::vector<U32>& numbers : trials)
      results().add(maze++, unpacked(numbers, results().experiment().solvers.size()));
  });
  group.addQuery("summary", {"size"}, [this](std::size_t size) {
    return Named<"Lab.Summary">{summaryJson(results(), size)};
  });
  group.addQuery("csv", [this] { return results().csv(); });
}

Results& Lab::results() {
  if (!results_) throw std::logic_error("No experiment has been planned.");
  return *results_;
}

}  // namespace clew
