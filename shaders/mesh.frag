// Draws one triangle of a mesh's floor, as cells.frag would draw that part of a regular maze.

uniform bool uHasStairs;
uniform vec3 uStairs;
uniform float uHeight;

flat in int vIsRaised;
out vec4 oColour;

// Where a tunnel goes under this cell, its mouth shows beside the bridge and darkens towards it.
vec4 withTunnel(vec4 pixel, Spot spot) {
  int dir = vSide.y;
  uvec2 other = fetch(gBeyond[dir]);
  if (!has(gBridges, dir) || !has(passagesOf(other), gBeyond[dir].y)) return pixel;
  vec3 side = bySide(spot, dir);
  bool isCorridor = uStyle == CORRIDOR;
  float radius = isCorridor ? (0.5 - uHalfWall) * uShare : 0.5 - uHalfWall;
  float depth = isCorridor ? 0.43 - radius : 0.17;
  if (!isCorridor) pixel = over(pixel, uWall, within(depth + min(2.0 * uHalfWall, 0.12), side.x));
  vec4 mouth = vec4(roughened(paintOf(other) == FILL ? colourOf(other) : uFloor, other), 1);
  if (has(pathLineOf(other), gBeyond[dir].y)) mouth = withPathLine(mouth, side.y);
  mouth.rgb = mix(mouth.rgb, uOutline, 0.6 * smoothstep(0.0, 1.0, side.x / depth));
  return mix(pixel, mouth, within(radius, side.y) * within(depth, side.x));
}

// Stairs are the passages that no side has. Those that go up are by the ports 2 to 5.
vec4 withStairs(vec4 pixel, Spot spot, uvec2 cell) {
  uint stairs = passagesOf(cell) & ~spot.sides;
  if (!has(stairs, 3) && !has(stairs, 5) && spot.offset.y < 0.0) return pixel;
  if (!has(stairs, 1) && !has(stairs, 7) && spot.offset.y >= 0.0) return pixel;
  vec2 at = abs(spot.offset);
  float outside = max(0.04 - at.y, 0.77 * at.x + 0.637 * (at.y - 0.27));
  return over(over(pixel, uFloor, 0.6 * within(0.035, outside)), uStairs, 0.9 * within(0.0, outside));
}

void main() {
  if (vIsRaised == 1) {
    oColour = vec4(lit(uStone, vNormal), 1);
    return;
  }
  Spot spot = locate(vAt);
  uvec2 cell = fetch(spot.cell);
  if (uSolid && !exists(cell)) discard;
  vec4 pixel = structure(spot, cell);
  if (exists(cell)) {
    // Little light reaches the foot of a wall.
    if (uSolid && uHeight > 0.0) pixel.rgb *= mix(0.76, 1.0, smoothstep(0.0, 0.24, toWalls(spot, cell) - uHalfWall));
    pixel = withDotOrArrow(pixel, spot, cell);
    vec4 noted = uHasNotes ? withNotes(pixel, spot, cell) : pixel;
    pixel = uSolved || noted == pixel ? withPathLine(noted, toPathLine(spot, cell)) : noted;
    pixel = withTunnel(pixel, spot);
    if (uHasStairs) pixel = withStairs(pixel, spot, cell);
  }
  if (uSolid) {
    oColour = vec4(mix(pixel.rgb, lit(pixel.rgb, vNormal), 0.8), 1);
    return;
  }
  // Past the border there is only the wall's outer half, and what leads out over a seam.
  vec3 side = bySide(spot, vSide.y);
  if (side.x < 0.0 && uStyle != CORRIDOR && !has(passagesOf(cell), vSide.y)) pixel *= within(uHalfWall, -side.x);
  oColour = pixel;
}
