#pragma once

namespace clew {

/// For algorithms and pictures, leaving the rest of 10 ms for drawing and the page.
inline constexpr double kFrameMilliseconds = 4;
/// For work between frames.
inline constexpr double kSliceMilliseconds = 7;
/// Nothing moves further than this in one frame, however late it comes.
inline constexpr double kLongestFrameSeconds = 0.25;

}  // namespace clew
