// What stands in for an algorithm in a pane that replays a user's code.
#pragma once

#include "algorithms/api/algorithm.hpp"

namespace clew::own {

/// These only give a replay its sentences. The inspector shows the user's source in their place.
inline constexpr CodeLine kPseudocode[]{
    {"run a line", "Runs line {line}.", CodeLine::Detail},
    {"mark a cell", "Line {line} marks {cell}.", CodeLine::Detail},
    {"ask for neighbours", "Line {line} asks for the neighbours of {cell}."},
    {"visit a cell", "The trace visits {cell}."},
    {"carve a passage", "Line {line} carves a passage to {cell}."},
    {"end", "The code has come to its end."},
};
using Line = LineOf<kPseudocode>;

/// Their own coroutines are what happens until there is a trace.
const Algorithm& solver();
const Algorithm& generator();

}  // namespace clew::own
