#include "algorithms/generate/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(name) \
  namespace name {       \
  Algorithm entry();     \
  }
#include "algorithms/generate/registry.inc"
CLEW_ENTRY(drawn)
#undef CLEW_ENTRY

std::span<const Algorithm> generatorsWithDrawn() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(name) name::entry(),
#include "algorithms/generate/registry.inc"
#undef CLEW_ENTRY
      drawn::entry(),
  };
  return kEntries;
}

std::span<const Algorithm> generators() {
  return generatorsWithDrawn().first(generatorsWithDrawn().size() - 1);
}

const Algorithm& asDrawn() { return generatorsWithDrawn().back(); }

}  // namespace clew
