#pragma once

#include "base/json.hpp"
#include "io/write/artwork.hpp"

namespace clew {

/// For the page's PDFs.
Json artworkJson(const Artwork& artwork);

}  // namespace clew
