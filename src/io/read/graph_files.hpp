// The three kinds of file that hold a graph. Each gives nothing for a file of another kind, and
// throws an InputError for a fault in one of its own.
#pragma once

#include <optional>
#include <string_view>

#include "io/read/graph_builder.hpp"

namespace clew {

/// As NetworkX, D3 and the like write it.
std::optional<WrittenGraph> graphInJson(std::string_view text);
/// A table with a row for each edge.
std::optional<WrittenGraph> graphInEdgeList(std::string_view text);
/// True if it could be such a table, with numbers for names and no heading.
bool mayBeEdgesByNumber(std::string_view text);
/// The streets of an extract of OpenStreetMap.
std::optional<WrittenGraph> graphInOsm(std::string_view text);

}  // namespace clew
