// What the fuzzer feeds. Each may refuse its input, but must do nothing worse.
#pragma once

#include <span>
#include <string_view>

namespace clew::test {

struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view input);
};

std::span<const FuzzTarget> fuzzTargets();

/// Runs one, and lets only an InputError pass.
void feed(const FuzzTarget& target, std::string_view input);

}  // namespace clew::test
