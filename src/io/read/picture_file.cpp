#include "io/read/picture_file.hpp"

#include <clew_stb_names.h>
#include <stb_image.h>

#include <cstdlib>

#include "io/read/lines.hpp"
#include "io/read/picture.hpp"

namespace clew {

namespace {

/// Empty if it is none of them.
std::string kindOfPicture(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "PNG";
  if (bytes.starts_with("\xff\xd8\xff")) return "JPEG";
  return bytes.starts_with("BM") && bytes.size() > 18 && bytes.substr(15, 3) == std::string(3, '\0')
             ? "BMP"
             : "";
}

/// stb fills in what a JPEG or a BMP lacks, which would open or close walls.
bool isCutOff(std::string_view bytes, const std::string& kind) {
  if (kind == "JPEG")
    return bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) == std::string_view::npos;
  std::uint32_t length = 0;
  for (std::size_t i = 5; i >= 2 && kind == "BMP"; --i)
    length = length << 8U | static_cast<std::uint8_t>(bytes[i]);
  return length > bytes.size();
}

}  // namespace

bool isPictureFile(std::string_view bytes) { return !kindOfPicture(bytes).empty(); }

DecodedPicture::DecodedPicture(std::string_view bytes) : rgba_(nullptr, stbi_image_free) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  const std::string kind = kindOfPicture(bytes);
  // Its own limits are higher than ours, and it would not say which was passed.
  if (kind == "PNG" && bytes.size() >= 24) {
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
    checkPictureSize(static_cast<unsigned>(width), static_cast<std::uint64_t>(std::llabs(height)));
  if (!isCutOff(bytes, kind))
    rgba_.reset(stbi_load_from_memory(data, length, &width, &height, nullptr, 4));
  if (!rgba_)
    refuseFile("This " + kind + " picture is damaged or cut off" +
               (kind == "BMP" ? ", or is compressed." : "."));
  size_ = {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
}

}  // namespace clew
