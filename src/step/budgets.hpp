#pragma once

namespace clew {

/// For a frame. Algorithms and pictures get what drawing and the page leave of it, and at least
/// half.
inline constexpr double kFrameMilliseconds = 4;
/// For a slice of a plot or table that the page asks for, which may come on top of a frame.
inline constexpr double kQueryMilliseconds = 1.5;
/// For work between frames.
inline constexpr double kSliceMilliseconds = 7;
/// Nothing moves further than this in one frame, however late it comes.
inline constexpr double kLongestFrameSeconds = 0.25;

}  // namespace clew
