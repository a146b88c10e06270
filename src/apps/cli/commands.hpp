#pragma once

#include <istream>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

#include "apps/cli/arguments.hpp"

namespace clew {

struct Console {
  std::istream* in;
  std::ostream* out;
  std::ostream* notices;
  /// Whether someone is watching the notices.
  bool isTerminal = false;
  /// Does a job that only the page's JavaScript can, such as writing a PDF. It gives the bytes, or
  /// throws an InputError. The npm package has one, and the native command does not.
  std::string (*helper)(const std::string& job, const Json& details,
                        std::string_view bytes) = nullptr;
};

struct Command {
  std::string_view name;
  /// What its operands are called, with spaces between.
  std::string_view operand;
  std::string_view summary;
  std::vector<Flag> flags;
  void (*run)(const Arguments&, const Console&);
};

std::span<const Command> commands();

}  // namespace clew
