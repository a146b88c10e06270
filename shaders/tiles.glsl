// The shape whose cells are themselves rock or floor. Only the three tiles around the nearest
// corner can matter to a pixel.

ivec2 nearCorner(Spot spot) { return ivec2(step(0.0, spot.offset)) * 2 - 1; }

// The distance to the skeleton of a region, given which of those three tiles are part of it: the
// one beside, the one above or below, and the one diagonally across.
float toRegion(Spot spot, bvec3 joined, bool square) {
  vec2 at = abs(spot.offset);
  if (all(joined)) return 0.0;
  if (joined.x || joined.y) return min(joined.x ? at.y : FAR, joined.y ? at.x : FAR);
  return square ? max(at.x, at.y) : length(at);
}

uniform bool uShowsGrid;
uniform vec3 uSeam;

// Large tiles get faint seams, so that they can be counted. Open ground has them at any size that can show them.
vec4 withSeams(vec4 pixel, Spot spot) {
  float toEdge = 0.5 - max(abs(spot.offset.x), abs(spot.offset.y));
  if (uShowsGrid) return over(pixel, uSeam, 0.16 * (1.0 - smoothstep(1.0 / 9.0, 1.0 / 5.0, uPixel)) * within(0.6 * uPixel, toEdge));
  return over(pixel, uOutline, 0.22 * (1.0 - smoothstep(1.0 / 64.0, 1.0 / 44.0, uPixel)) * within(0.6 * uPixel, toEdge));
}

vec4 structure(Spot spot, uvec2 cell) {
  if (!exists(cell)) return vec4(0);
  ivec2 corner = nearCorner(spot);
  uvec2 beside = fetch(spot.cell + ivec2(corner.x, 0));
  uvec2 below = fetch(spot.cell + ivec2(0, corner.y));
  uvec2 opposite = fetch(spot.cell + corner);
  bvec3 open = bvec3(has(passagesOf(cell), 4 - 2 * corner.x), has(passagesOf(cell), 2 + 2 * corner.y), isOpen(opposite));
  bool filled = paintOf(cell) == FILL;
  vec3 colour = colourOf(cell);

  if (uStyle != CORRIDOR) {
    vec4 pixel = vec4(roughened(filled ? colour : uFloor, cell), 1);
    bvec3 rock = bvec3(exists(beside) && !isOpen(beside), exists(below) && !isOpen(below), !isOpen(opposite));
    float cover = uHalfWall >= 0.25 ? 1.0 : within(2.0 * uHalfWall, toRegion(spot, rock, true));
    return withBand(isOpen(cell) ? withSeams(pixel, spot) : over(vec4(uFloor, 1), uWall, cover), cell);
  }

  vec4 pixel = uWallShows ? vec4(uWall, 1) : vec4(0);
  if (!isOpen(cell)) return withBand(over(pixel, uFaint, 0.22), cell);
  float radius = 0.5 - 0.4 * uHalfWall;
  float corridor = within(radius, toRegion(spot, open, false));
  float fill = 0.0;
  if (filled) {
    uint joins = joinsOf(spot, cell, colour);
    bvec3 joined = bvec3(has(joins, 4 - 2 * corner.x), has(joins, 2 + 2 * corner.y), paintOf(opposite) == FILL);
    fill = within(radius, toRegion(spot, joined, false));
  }
  pixel = over(pixel, uFaint, 0.22) * (1.0 - corridor) + vec4(roughened(colour, cell), 1) * fill +
          vec4(roughened(uFloor, cell), 1) * (corridor - fill);
  return withBand(mix(pixel, withSeams(pixel, spot), corridor), cell);
}

float toPathLine(Spot spot, uvec2 cell) {
  ivec2 corner = nearCorner(spot);
  vec2 at = abs(spot.offset);
  int diagonal = corner.x > 0 ? 2 + corner.y : 6 - corner.y;
  float nearest = pathLineOf(cell) == 0u ? FAR : toArms(spot, pathLineOf(cell));
  for (int dir = 1; dir < 8; dir += 2) {
    vec2 way = 0.7071 * vec2(STEPS[dir]);
    if (has(pathLineOf(cell), dir)) nearest = min(nearest, length(spot.offset - way * max(dot(spot.offset, way), 0.0)));
  }
  // A diagonal between the two neighbours grazes this tile's corner.
  uvec2 beside = fetch(spot.cell + ivec2(corner.x, 0));
  if (has(pathLineOf(beside), 8 - diagonal)) nearest = min(nearest, (1.0 - at.x - at.y) * 0.7071);
  return nearest;
}
