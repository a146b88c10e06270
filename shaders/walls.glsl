// The shapes that have walls between their cells.

// The distance to the nearest wall, or to the post at the end of an open side.
float toWalls(Spot spot, uvec2 cell) {
  float nearest = FAR;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (!has(spot.sides, dir)) continue;
    vec3 side = bySide(spot, dir);
    bool stands = !has(passagesOf(cell), dir);
    if (!exists(cell)) {
      uvec2 other = across(spot, dir);
      stands = exists(other) && !has(passagesOf(other), backFrom(spot, dir));
      bool nearEnd = max(side.x, abs(side.y - side.z)) < uHalfWall + uPixel;
      if (!exists(other) && !(nearEnd && cornerStands(spot, dir))) continue;
    }
    vec2 away = vec2(side.x, stands ? max(side.y - side.z, 0.0) : abs(side.y - side.z));
    nearest = min(nearest, SQUARE_CORNERS && uStyle != CORRIDOR ? max(away.x, away.y) : length(away));
  }
  return nearest;
}

vec4 corridors(Spot spot, uvec2 cell) {
  float radius = (0.5 - uHalfWall) * CORRIDOR_SHARE;
  vec4 pixel = uWallShows ? vec4(uWall, 1) : vec4(0);
  pixel = over(pixel, uRough, roughnessOf(cell) > 0.0 ? 0.06 + 0.16 * roughnessOf(cell) : 0.0);
  if (!isOpen(cell)) {
    pixel = over(pixel, uFaint, within(0.07, length(spot.offset)) * (1.0 - smoothstep(0.12, 0.25, uPixel)));
  }
  pixel = withBand(pixel, cell);

  float corridor = isOpen(cell) ? within(radius, toArms(spot, passagesOf(cell))) : 0.0;
  vec3 colour = colourOf(cell);
  float fill = paintOf(cell) == FILL ? within(radius, toArms(spot, joinsOf(spot, cell, colour))) : 0.0;
  // The fill replaces the floor rather than lying on it, so no fringe of floor shows around it.
  float bare = max(corridor - fill, 0.0);
  vec3 floorColour = withBand(vec4(roughened(uFloor, cell), 1), cell).rgb;
  return pixel * (1.0 - fill - bare) + vec4(roughened(colour, cell), 1) * fill + vec4(floorColour, 1) * bare;
}

vec4 rooms(Spot spot, uvec2 cell) {
  vec3 colour = isOpen(cell) ? uFloor : mix(uFloor, uWall, 0.3);
  if (paintOf(cell) == FILL) colour = colourOf(cell);
  vec4 pixel = withBand(vec4(roughened(colour, cell), 1), cell);
  return over(pixel, uWall, within(uHalfWall, toWalls(spot, cell)));
}

vec4 structure(Spot spot, uvec2 cell) {
  if (!exists(cell)) return uWallShows ? vec4(uWall, 1) * within(uHalfWall, toWalls(spot, cell)) : vec4(0);
  vec4 pixel = uStyle == CORRIDOR ? corridors(spot, cell) : rooms(spot, cell);
  if (!isOpen(cell)) return pixel;
  // Walls only a pixel or two apart would beat against the screen's own grid, so they fade out.
  vec3 blurred = mix(roughened(paintOf(cell) == FILL ? colourOf(cell) : uFloor, cell), uWall, 1.6 * uHalfWall);
  return over(pixel, blurred, 0.7 * smoothstep(0.26, 0.42, uPixel));
}

float toPathLine(Spot spot, uvec2 cell) { return pathLineOf(cell) == 0u ? FAR : toArms(spot, pathLineOf(cell)); }
