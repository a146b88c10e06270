// The cells in view, as src/view/close_up.hpp packs them. Directions are numbered clockwise from
// north, 0 to 7, and sets of them are bit masks. Distances are in cells.

uniform highp usampler2D uCells;
uniform ivec2 uGathered;  // Columns and rows.

const uint FILL = 1u;
const uint DOT = 2u;
const float FAR = 9.0;

uvec2 texelAt(int index) { return texelFetch(uCells, ivec2(index & 1023, index >> 10), 0).xy; }

uint passagesOf(uvec2 cell) { return cell.x & 255u; }
uint wayBackOf(uvec2 cell) { return (cell.x >> 15 & 1u) << (cell.x >> 12 & 7u); }
bool isOpen(uvec2 cell) { return (cell.x >> 16 & 1u) != 0u; }
uint threadOf(uvec2 cell) { return cell.x >> 17 & 255u; }
uint paintOf(uvec2 cell) { return cell.x >> 25 & 3u; }
bool exists(uvec2 cell) { return (cell.x >> 27 & 1u) != 0u; }
vec3 colourOf(uvec2 cell) { return vec3(uvec3(cell.y, cell.y >> 8, cell.y >> 16) & 255u) / 255.0; }

bool has(uint dirs, int dir) { return (dirs >> dir & 1u) != 0u; }

// A point of the plane, as its cell and its offset from that cell's centre.
struct Spot {
  ivec2 cell;
  vec2 offset;
  uint sides;
};
