#pragma once

#include <optional>

#include "features/lab/results.hpp"

namespace clew {

/// The Lab tab's commands. The page has one of these to gather results, and each Worker one to run
/// trials.
///
///   plan {link}          starts afresh, and answers {fields, link, mazes}
///   run {first, count}   answers with those mazes' trials
///   add {first, trials}  takes that answer
///   summary {size}, csv
class Lab {
 public:
  /// Throws an InputError, and keeps its results, if the command is bad.
  Json command(const Json& request);

 private:
  std::optional<Results> results_;
};

}  // namespace clew
