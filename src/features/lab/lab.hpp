#pragma once

#include <optional>

#include "base/commands.hpp"
#include "features/lab/bias.hpp"
#include "features/lab/results.hpp"
#include "runtime/jobs.hpp"

namespace clew {

/// The Lab tab's commands. The page has one of these to gather results, and each Worker one to run
/// trials.
class Lab {
 public:
  void addCommands(CommandGroup& group);

 private:
  /// A generator's mazes are counted on two grids: wall by wall on one, and whole on a tiny one if
  /// the shape has one.
  struct Study {
    Pick generator;
    Census walls;
    std::optional<Census> mazes;
    std::vector<U32> possible;
  };

  Results& results();
  Json plan(const std::string& link, bool keepsResults);
  Jobs::Given jobFor(std::size_t maze);
  Scene sampleScene(std::size_t generator);
  Json sampleJson(std::size_t generator);
  Grid mappedGrid();
  Json gridsJson();
  Json continueStudy(const std::string& generator);

  std::optional<Results> results_;
  Selection selection_;
  Jobs jobs_;
  std::optional<Study> study_;
};

}  // namespace clew
