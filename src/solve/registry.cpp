#include "clew/solve/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(describe) Algorithm describe();
#include "clew/solve/registry.inc"
#undef CLEW_ENTRY

std::span<const Algorithm> solvers() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(describe) describe(),
#include "clew/solve/registry.inc"
#undef CLEW_ENTRY
  };
  return kEntries;
}

}  // namespace clew
