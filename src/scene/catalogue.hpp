#pragma once

#include "base/json.hpp"

namespace clew {

/// The registries and limits, as the page and `clew list` are told them.
Json catalogueJson();

}  // namespace clew
