#include "io/read/corrections.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"

namespace clew {

Corrections::Roles rolesFromText(const std::string& text) {
  Corrections::Roles roles;
  for (const std::string& pair : split(replacedAll(text, ", ", ","), ',')) {
    const std::size_t equals = pair.rfind('=');
    if (equals == std::string::npos)
      throw InputError("legend", "Each part of the legend must be a symbol and its role, such as " +
                                     std::string("#=wall, and not ") + inQuotes(pair) + ".");
    roles.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
  }
  return roles;
}

Edges edgesFromText(const std::string& text) {
  constexpr std::int64_t kMost = 4096;
  const std::vector<std::string> parts = split(replacedAll(text, " ", ""), ',');
  Edges edges{};
  for (std::size_t side = 0; side < edges.size(); ++side) {
    const std::string part = parts.size() == edges.size() ? parts[side] : "";
    const auto count =
        numberIn(part.substr(part.starts_with('-') || part.starts_with('+') ? 1 : 0));
    if (!count || *count > kMost)
      throw InputError("edges",
                       "The edges must be four whole numbers from -4096 to 4096, for the "
                       "top, right, bottom and left, and not " +
                           inQuotes(text) + ".");
    edges[side] = static_cast<int>(part.starts_with('-') ? -*count : *count);
  }
  return edges;
}

}  // namespace clew
