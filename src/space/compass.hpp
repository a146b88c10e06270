// The ports of the regular grids, by name. They run clockwise, and each shape uses some of them.
// Code that includes this does not work on every space.
#pragma once

#include "space/port.hpp"

namespace clew {

/// A point of the compass, where it is not meant as the port of any one cell.
using Direction = Port;

inline constexpr Port kNorth{0};
inline constexpr Port kNorthEast{1};
inline constexpr Port kEast{2};
inline constexpr Port kSouthEast{3};
inline constexpr Port kSouth{4};
inline constexpr Port kSouthWest{5};
inline constexpr Port kWest{6};
inline constexpr Port kNorthWest{7};

inline constexpr PortSet kOrthogonal{kNorth, kEast, kSouth, kWest};
inline constexpr PortSet kDiagonal{kNorthEast, kSouthEast, kSouthWest, kNorthWest};

/// Turns clockwise by eighths; a negative number turns the other way.
constexpr Port turned(Port port, int eighths) {
  return static_cast<Port>((indexOf(port) + static_cast<unsigned>(eighths)) % kPortCount);
}
constexpr Port opposite(Port port) { return static_cast<Port>(indexOf(port) ^ 4U); }
constexpr bool isDiagonal(Port port) { return (indexOf(port) & 1U) != 0; }
constexpr int columnStep(Port port) {
  if (port == kNorth || port == kSouth) return 0;
  return port < kSouth ? 1 : -1;
}
constexpr int rowStep(Port port) { return columnStep(turned(port, -2)); }

}  // namespace clew
