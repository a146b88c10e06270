// The cells in view, as src/view/close_up.hpp packs them. Directions are numbered clockwise from
// north, 0 to 7, and sets of them are bit masks. Distances are in cells.
//
// A maze's shader is this file, the shape's, polygon.glsl if its sides are straight, marks.glsl,
// walls.glsl or tiles.glsl, and cells.frag. Between them, the second and third define:
//   locate(point)          the Spot at a point
//   fetch(cell)            a cell, or zero if there is none
//   across(spot, dir)      the neighbour there, and backFrom(spot, dir) the way back from it
//   bySide(spot, dir)      the distance in from that side, the distance along it from its middle,
//                          and half its length
//   toArms(spot, dirs)     the distance to the lines from the cell's middle through those sides
//   fromHub(spot, dirs)    the offset from where those lines meet
//   cornerStands(spot, dir)  whether a cell touches the nearer end of that side

in vec2 vAt;

uniform highp usampler2D uCells;
uniform ivec2 uGathered;  // Columns and rows.

const uint FILL = 1u;
const uint DOT = 2u;
const uint ARROW = 3u;
const uint RINGED = 1u;
const float FAR = 9.0;

uvec2 texelAt(int index) { return texelFetch(uCells, ivec2(index & 1023, index >> 10), 0).xy; }

uint passagesOf(uvec2 cell) { return cell.x & 255u; }
float roughnessOf(uvec2 cell) { return float(cell.x >> 8 & 15u) / 8.0; }
int fromOf(uvec2 cell) { return int(cell.x >> 12 & 7u); }
uint wayBackOf(uvec2 cell) { return (cell.x >> 15 & 1u) << fromOf(cell); }
bool isOpen(uvec2 cell) { return (cell.x >> 16 & 1u) != 0u; }
uint pathLineOf(uvec2 cell) { return cell.x >> 17 & 255u; }
uint paintOf(uvec2 cell) { return cell.x >> 25 & 3u; }
bool exists(uvec2 cell) { return (cell.x >> 27 & 1u) != 0u; }
bool isInBand(uvec2 cell) { return (cell.x >> 28 & 1u) != 0u; }
uint grainOf(uvec2 cell) { return cell.x >> 29 & 3u; }
vec3 colourOf(uvec2 cell) { return vec3(uvec3(cell.y, cell.y >> 8, cell.y >> 16) & 255u) / 255.0; }
// A cell holds the notes for directions 2 to 5.
uint noteOf(uvec2 cell, int dir) { return cell.y >> (20 + 2 * dir) & 3u; }

bool has(uint dirs, int dir) { return (dirs >> dir & 1u) != 0u; }

// A point of the plane, as its cell and its offset from that cell's centre.
struct Spot {
  ivec2 cell;
  vec2 offset;
  uint sides;
  bool holdsNotes;  // All but the polar centre.
};
