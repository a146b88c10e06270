#pragma once

#include <list>
#include <memory>
#include <vector>

#include "base/json.hpp"
#include "runtime/pane.hpp"

namespace clew {

/// Tells a run's steps, a batch at a time. It keeps the last few runs where they stopped, so an
/// iterator need not be closed: one that was let go of is run again if it is ever asked for more.
class StepReaders {
 public:
  /// The steps after so many of a phase. There are none once it has ended.
  Json read(const PanePlan& plan, Phase phase, Step from);

 private:
  struct Reader {
    std::unique_ptr<Pane> pane;
    Phase phase;
    /// The cells as the last step left them.
    std::vector<U32> words;
  };

  Reader& readerAt(const PanePlan& plan, Phase phase, Step step);

  /// The latest first.
  std::list<Reader> readers_;
};

}  // namespace clew
