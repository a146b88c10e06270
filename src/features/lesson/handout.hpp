#pragma once

#include "features/lesson/slide.hpp"

namespace clew::lesson {

/// All that a slide needs on paper: its picture, its question and answer, and a table to trace the
/// search in. Variant 0 is the slide itself. web/js/shell/lesson-types.js describes it as Sheet.
Json handoutJson(Slide slide, int variant);

}  // namespace clew::lesson
