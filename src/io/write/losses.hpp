#pragma once

#include <string>
#include <vector>

#include "io/write/export.hpp"

namespace clew {

/// Sentences that say what a file will lack, and whether it is too large for Clew to read back.
std::vector<std::string> lossesOf(const Format& format, Export& what);

}  // namespace clew
