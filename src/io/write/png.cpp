#include "io/write/png.hpp"

#include <clew_stb_names.h>
#include <stb_image_write.h>

#include <new>

namespace clew {

void encodePng(std::ostream& out, Size size, std::span<const std::uint8_t> channels) {
  const auto write = [](void* stream, void* data, int length) {
    static_cast<std::ostream*>(stream)->write(static_cast<const char*>(data), length);
  };
  const auto each = static_cast<int>(channels.size() / size.width / size.height);
  if (stbi_write_png_to_func(write, &out, static_cast<int>(size.width),
                             static_cast<int>(size.height), each, channels.data(), 0) == 0)
    throw std::bad_alloc();
}

}  // namespace clew
