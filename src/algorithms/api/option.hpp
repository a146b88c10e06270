#pragma once

#include <span>
#include <string_view>

#include "space/capability.hpp"

namespace clew {

/// A setting of one algorithm in one pane, as menus and links see it. Its value is an index into
/// `choices`, or without any, a whole number of parts, so that no decision rests on floating point.
struct Option {
  struct Choice {
    std::string_view id;
    std::string_view name;
    Capabilities needs = {};
    /// The first version of links that has it.
    int since = 1;
  };

  std::string_view id;
  std::string_view name;
  std::span<const Choice> choices = {};
  int least = 0;
  int most = 0;
  int fallback = 0;
  /// How many parts make the 1 that people type.
  int parts = 1;
  int since = 1;
};

/// An option as its algorithm sees it. `Value` is a number, or an enum in the order of the choices.
template <typename Value>
struct OptionOf : Option {};

}  // namespace clew
