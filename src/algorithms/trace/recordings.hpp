// Keeps the latest traces of a user's code with that code.
#pragma once

#include <cstdint>
#include <memory>

#include "algorithms/api/code.hpp"
#include "algorithms/trace/trace.hpp"

namespace clew {

/// `key` is a Job's.
void record(const Code& code, std::uint64_t key, Trace trace);
/// Null if there is none.
std::shared_ptr<const Trace> recordingOf(const Code& code, std::uint64_t key);

}  // namespace clew
