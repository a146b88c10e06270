#pragma once

#include "features/crossword/site.hpp"

namespace clew::crossword {

/// What a site shows at its step: its words, the one in hand, and a sentence in which every other
/// part is a value. `scratch` is any board of the same plan.
Json siteToJson(const Site& site, Board& scratch);

}  // namespace clew::crossword
