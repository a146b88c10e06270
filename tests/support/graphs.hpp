// Graphs for the tests.
#pragma once

#include <string>

#include "space/graph_text.hpp"

namespace clew::test {

/// 9 x 7 nodes, each named by its place, so that links to grids work on it too. Its costs are
/// unlike its lengths, some edges cross, and one node has eight. If it is directed, many edges lead
/// one way, but each node still leads to all the others.
SharedGraph tangle(int seed, bool isDirected);

}  // namespace clew::test
