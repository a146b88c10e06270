// A graph as the text of a scene's `drawing` field. docs/links.md gives the layout.
#pragma once

#include <string>

#include "space/graph.hpp"

namespace clew {

/// Packs it, and fills in what follows from its nodes and edges. It throws an InputError if it is
/// past a limit or means nothing.
SharedGraph checkedGraph(Graph graph);
/// The empty text is the map of Romania. It throws an InputError if the text is damaged.
SharedGraph graphFromText(const std::string& text);

/// For each node, the lowest of the nodes that edges join it to, whichever way they lead.
std::vector<Cell> piecesOf(const Graph& graph);

}  // namespace clew
