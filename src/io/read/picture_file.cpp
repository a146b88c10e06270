#include "io/read/picture_file.hpp"

#include <stb_image.h>

#include "io/read/lines.hpp"
#include "io/read/picture.hpp"

namespace clew {

bool isPngOrJpeg(std::string_view bytes) {
  return bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8\xff");
}

DecodedPicture::DecodedPicture(std::string_view bytes) : rgba_(nullptr, stbi_image_free) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  const bool isPng = bytes.starts_with("\x89PNG");
  // Its own limits are higher than ours, and it would not say which was passed.
  if (isPng && bytes.size() >= 24) {
    const auto number = [&](std::size_t at) {
      std::uint64_t value = 0;
      for (std::size_t i = at; i < at + 4; ++i) value = value << 8U | data[i];
      return value;
    };
    checkPictureSize(number(16), number(20));
  }
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, length, &width, &height, nullptr) != 0)
    checkPictureSize(static_cast<unsigned>(width), static_cast<unsigned>(height));
  // It fills in what a JPEG lacks, which would open walls.
  const bool isWhole =
      isPng || bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) != std::string_view::npos;
  if (isWhole) rgba_.reset(stbi_load_from_memory(data, length, &width, &height, nullptr, 4));
  if (!rgba_)
    refuseFile(std::string("This ") + (isPng ? "PNG" : "JPEG") + " picture is damaged or cut off.");
  size_ = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

}  // namespace clew
