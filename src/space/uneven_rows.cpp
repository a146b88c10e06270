#include "space/uneven_rows.hpp"

namespace clew {

Place UnevenRows::placeOf(Cell cell) const {
  std::uint32_t row = blockRows_[cell >> kBlockBits];
  while (cell >= starts_[row + 1]) ++row;
  return {cell - starts_[row], row};
}

}  // namespace clew
