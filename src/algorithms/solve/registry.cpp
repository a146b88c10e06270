#include "algorithms/solve/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(name) \
  namespace name {       \
  Algorithm entry();     \
  }
#include "algorithms/solve/registry.inc"
CLEW_ENTRY(none)
#undef CLEW_ENTRY

std::span<const Algorithm> solversWithNone() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(name) name::entry(),
#include "algorithms/solve/registry.inc"
#undef CLEW_ENTRY
      none::entry(),
  };
  return kEntries;
}

std::span<const Algorithm> solvers() {
  return solversWithNone().first(solversWithNone().size() - 1);
}

const Algorithm& noSolver() { return solversWithNone().back(); }

}  // namespace clew
