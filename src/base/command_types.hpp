// The types that a command can take and give, each with its JSON and its name in TypeScript.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json.hpp"

namespace clew {

template <std::size_t Size>
struct TypeName {
  consteval TypeName(const char (&name)[Size]) { std::copy_n(name, Size, text); }
  char text[Size]{};
};

/// JSON that is too rich to spell out, whose shape is a typedef in web/js/shell/types.js. A name
/// such as "Lab.Summary" is in lab-types.js.
template <TypeName Name>
struct Named {
  Json json;
};

/// A number or a choice as someone typed it, for the handler to read and perhaps refuse.
using FormValue = Named<"FormValue">;

/// A file or pixels, which travel beside the JSON. They last until the handler returns.
struct BytesIn {
  std::string_view data;

  std::span<const std::uint8_t> span() const {
    return {reinterpret_cast<const std::uint8_t*>(data.data()), data.size()};
  }
};

/// A file or pixels for the page, perhaps with some fields beside them.
template <TypeName Fields = "NoFields">
struct BytesOut {
  std::string data;
  Json fields = Json::object();
};

/// One command on its way to its handler and back.
struct Call {
  Json arguments;
  std::string_view bytesIn;
  std::optional<std::string> bytesOut = {};
  /// Stands in for an argument that was left out.
  Json absent = {};
};

/// Switches, numbers and text.
template <typename T>
struct Wire {
  static_assert(std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string_view>);

  static std::string type() {
    if (std::same_as<T, bool>) return "boolean";
    return std::is_arithmetic_v<T> ? "number" : "string";
  }
  static T read(Json& json, Call& /*call*/) { return json.get<T>(); }
  static Json write(const T& value, Call& /*call*/) { return value; }
};

template <>
struct Wire<void> {
  static std::string type() { return "null"; }
};

template <typename T>
struct Wire<std::optional<T>> {
  static std::string type() { return Wire<T>::type() + " | null"; }
  static std::optional<T> read(Json& json, Call& call) {
    return json.is_null() ? std::nullopt : std::optional(Wire<T>::read(json, call));
  }
  static Json write(std::optional<T> value, Call& call) {
    return value ? Wire<T>::write(std::move(*value), call) : Json();
  }
};

template <typename T>
struct Wire<std::vector<T>> {
  static std::string type() { return Wire<T>::type() + "[]"; }
  static std::vector<T> read(Json& json, Call& /*call*/) { return json.get<std::vector<T>>(); }
  static Json write(const std::vector<T>& values, Call& /*call*/) { return values; }
};

template <typename T, std::size_t Size>
struct Wire<std::array<T, Size>> {
  static std::string type() { return Wire<T>::type() + "[]"; }
  static std::array<T, Size> read(Json& json, Call& /*call*/) {
    return json.get<std::array<T, Size>>();
  }
  static Json write(const std::array<T, Size>& values, Call& /*call*/) { return values; }
};

template <TypeName Name>
struct Wire<Named<Name>> {
  static std::string type() {
    const std::string name = Name.text;
    return name.find('.') == std::string::npos ? "Types." + name : name;
  }
  static Named<Name> read(Json& json, Call& /*call*/) { return {std::move(json)}; }
  static Json write(Named<Name> value, Call& /*call*/) { return std::move(value.json); }
};

template <>
struct Wire<BytesIn> {
  static std::string type() { return "Types.Bytes"; }
  static BytesIn read(Json& /*json*/, Call& call) { return {call.bytesIn}; }
};

template <TypeName Fields>
struct Wire<BytesOut<Fields>> {
  static std::string type() { return "Types.Written & " + Wire<Named<Fields>>::type(); }
  static Json write(BytesOut<Fields> value, Call& call) {
    call.bytesOut = std::move(value.data);
    return std::move(value.fields);
  }
};

}  // namespace clew
