#pragma once

#include "features/lesson/slide.hpp"
#include "step/steps.hpp"

namespace clew::lesson {

/// Whether its question can be asked of other mazes.
bool hasVariants(const Slide& slide);

/// Turns a slide into the same question on another maze, and drops its words, which were true only
/// of the first. Each number from 1 gives its own, and always the same. It throws an InputError if
/// it finds none.
Steps makeVariant(Slide& slide, int number);

}  // namespace clew::lesson
