// PNG, JPEG and BMP files, through stb.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "io/read/ink.hpp"

namespace clew {

bool isPictureFile(std::string_view bytes);

class DecodedPicture {
 public:
  /// Throws an InputError if it is damaged or too large.
  explicit DecodedPicture(std::string_view bytes);

  Pixels pixels() const {
    return {size_, {rgba_.get(), std::size_t{4} * size_.width * size_.height}};
  }

 private:
  Size size_{};
  std::unique_ptr<std::uint8_t, void (*)(void*)> rgba_;
};

}  // namespace clew
