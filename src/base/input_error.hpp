#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace clew {

/// Something a user gave that Clew cannot take. The message names the cause and what is allowed.
class InputError : public std::runtime_error {
 public:
  InputError(std::string_view field, const std::string& message)
      : std::runtime_error(message), field_(field) {}

  /// The field of the scene at fault, so the page can show the message beside it. It may be empty.
  const std::string& field() const { return field_; }

 private:
  std::string field_;
};

}  // namespace clew
