#include "clew/generate/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(describe) Algorithm describe();
#include "clew/generate/registry.inc"
#undef CLEW_ENTRY

Algorithm drawn();

std::span<const Algorithm> generatorsWithDrawn() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(describe) describe(),
#include "clew/generate/registry.inc"
#undef CLEW_ENTRY
      drawn(),
  };
  return kEntries;
}

std::span<const Algorithm> generators() {
  return generatorsWithDrawn().first(generatorsWithDrawn().size() - 1);
}

const Algorithm& asDrawn() { return generatorsWithDrawn().back(); }

}  // namespace clew
