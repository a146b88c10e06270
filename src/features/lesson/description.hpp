// A pane in words, for whoever cannot see it.
#pragma once

#include <string>
#include <vector>

#include "runtime/pane.hpp"

namespace clew::lesson {

/// What it is, its figures if they are to be told, and where its passages lead.
std::string describeCell(const Pane& pane, Cell cell, bool tellsFigures);
/// A sentence for each of the algorithm's lists. One that is kept in order of a figure is told in
/// the order of its cells, which gives nothing away.
std::vector<std::string> describeLists(const Pane& pane, bool tellsFigures);
/// Sentences for the maze and where the algorithm is, and then those.
std::vector<std::string> describePane(const Pane& pane, bool tellsFigures);

}  // namespace clew::lesson
