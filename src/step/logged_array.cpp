#include "step/logged_array.hpp"

#include <cstring>
#include <utility>

namespace clew {

void LoggedArray::grow(std::size_t count) {
  const std::size_t capacity = std::max(count, capacity_ * 2);
  auto words = std::make_unique_for_overwrite<U32[]>(capacity);
  std::memcpy(words.get(), words_.get(), capacity_ * sizeof(U32));
  Journal::relocate(all(), words.get());
  words_ = std::move(words);
  capacity_ = capacity;
}

}  // namespace clew
