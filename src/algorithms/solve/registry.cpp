#include "algorithms/solve/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(name) \
  namespace name {       \
  Algorithm entry();     \
  }
#include "algorithms/solve/registry.inc"
#undef CLEW_ENTRY

std::span<const Algorithm> solvers() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(name) name::entry(),
#include "algorithms/solve/registry.inc"
#undef CLEW_ENTRY
  };
  return kEntries;
}

}  // namespace clew
