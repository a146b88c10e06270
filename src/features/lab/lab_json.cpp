#include "base/input_error.hpp"
#include "features/lab/lab.hpp"
#include "scene/link.hpp"

namespace clew {

Json Lab::command(const Json& request) {
  const std::string name = request.at("do");
  if (name == "plan") {
    const Experiment experiment = experimentFromJson(linkToJson(textOf(request.at("link"))));
    results_.emplace(experiment);
    const Json fields = experimentToJson(experiment);
    return {{"fields", fields}, {"link", fieldsToLink(fields)}, {"mazes", experiment.mazeCount()}};
  }
  if (!results_) throw InputError("", "No experiment has been planned.");
  Results& results = *results_;
  if (name == "summary") return summaryJson(results, request.at("size"));
  if (name == "csv") return results.csv();

  std::size_t maze = request.at("first");
  Json trials = Json::array();
  if (name == "run") {
    for (std::size_t left = request.at("count"); left > 0; --left)
      trials.push_back(packed(runTrial(results.experiment(), maze++)));
  } else {
    for (const Json& numbers : request.at("trials")) {
      results.add(maze++,
                  unpacked(numbers.get<std::vector<U32>>(), results.experiment().solvers.size()));
    }
  }
  return trials;
}

}  // namespace clew
