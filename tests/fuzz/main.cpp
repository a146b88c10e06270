// libFuzzer's way in. CLEW_FUZZ_TARGET names the target.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using clew::test::FuzzTarget;
  static const FuzzTarget& target = []() -> const FuzzTarget& {
    const char* name = std::getenv("CLEW_FUZZ_TARGET");
    const auto targets = clew::test::fuzzTargets();
    const auto found = std::ranges::find(targets, name == nullptr ? "" : name, &FuzzTarget::name);
    if (found == targets.end()) std::abort();
    return *found;
  }();
  clew::test::feed(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
