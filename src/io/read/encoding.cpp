#include "io/read/encoding.hpp"

#include <clew_text_names.h>
#include <iconv.h>
#include <uchardet.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace clew {
namespace {

/// Detection is slow, and this much of a file is plenty for it.
constexpr std::size_t kLongestSample = 1 << 18;

/// What Windows saves, for each of the detector's names that means something else. In a short file,
/// the detector cannot tell one Latin alphabet from another: it makes "piņata" of "piñata".
using Alias = std::pair<std::string_view, std::string_view>;
constexpr std::string_view kWestern = "WINDOWS-1252";
constexpr auto kUsualNames = std::to_array<Alias>({{"SHIFT_JIS", "CP932"},
                                                   {"MAC-CYRILLIC", "WINDOWS-1251"},
                                                   {"ISO-8859-9", "WINDOWS-1254"},
                                                   {"", kWestern},
                                                   {"ISO-8859-1", kWestern},
                                                   {"ISO-8859-2", kWestern},
                                                   {"ISO-8859-3", kWestern},
                                                   {"ISO-8859-4", kWestern},
                                                   {"ISO-8859-10", kWestern},
                                                   {"ISO-8859-13", kWestern},
                                                   {"ISO-8859-15", kWestern},
                                                   {"ISO-8859-16", kWestern},
                                                   {"WINDOWS-1250", kWestern},
                                                   {"WINDOWS-1257", kWestern},
                                                   {"WINDOWS-1258", kWestern},
                                                   {"IBM852", kWestern},
                                                   {"MAC-CENTRALEUROPE", kWestern},
                                                   {"VISCII", kWestern}});

/// Nothing, if the bytes are not in that encoding or iconv does not know it.
std::optional<std::string> converted(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  std::string text;
  std::array<char, 4096> block{};
  char* in = const_cast<char*>(bytes.data());
  for (std::size_t left = bytes.size(); left > 0;) {
    char* out = block.data();
    std::size_t room = block.size();
    if (iconv(converter, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG)
      return std::nullopt;
    text.append(block.data(), out);
  }
  return text;
}

std::string detected(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  bytes = bytes.substr(0, kLongestSample);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  const std::string_view name = uchardet_get_charset(detector.get());
  for (const auto& [found, usual] : kUsualNames) {
    if (found == name) return std::string(usual);
  }
  return std::string(name);
}

}  // namespace

Text decodeText(std::string_view bytes, const std::optional<std::string>& encoding) {
  // The detector takes short UTF-8 for other things, so it is asked only about the rest.
  if (std::optional<std::string> text = converted(bytes, encoding.value_or("UTF-8")))
    return {std::move(*text)};
  if (encoding)
    throw InputError("encoding", "The file cannot be read as " + inQuotes(*encoding) + ".");
  for (const std::string& name : {detected(bytes), std::string(kWestern)}) {
    std::optional<std::string> text = converted(bytes, name);
    if (name.starts_with("UTF-") && !text)
      throw InputError("file", "The file's " + name + " is damaged or cut off.");
    if (name.starts_with("UTF-") && text) return {std::move(*text)};
    if (text)
      return {std::move(*text),
              "Its encoding is taken to be " + name + ". If the letters look wrong, give another."};
  }
  throw InputError("encoding", "This is a binary file, or text in an encoding that you must give.");
}

}  // namespace clew
