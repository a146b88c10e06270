// From a file's bytes to its text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace clew {

struct Text {
  std::string utf8;
  /// Says which encoding was guessed, unless the bytes left no doubt.
  std::optional<std::string> notice = {};
};

/// `encoding` is a name that iconv knows. Without one, uchardet is asked. Throws an InputError.
Text decodeText(std::string_view bytes, const std::optional<std::string>& encoding = {});

}  // namespace clew
