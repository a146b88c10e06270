#include "clew/generate/registry.hpp"

#include <vector>

namespace clew {

#define CLEW_ENTRY(describe) Algorithm describe();
#include "clew/generate/registry.inc"
#undef CLEW_ENTRY

std::span<const Algorithm> generators() {
  static const std::vector<Algorithm> kEntries{
#define CLEW_ENTRY(describe) describe(),
#include "clew/generate/registry.inc"
#undef CLEW_ENTRY
  };
  return kEntries;
}

}  // namespace clew
