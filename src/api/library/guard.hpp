#pragma once

#include "base/input_error.hpp"
#include "clew/clew.hpp"

namespace clew::core {

/// Does some work, and passes on its refusal as the public type.
template <typename Work>
auto guarded(const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw Error(error.what());
  }
}

}  // namespace clew::core
