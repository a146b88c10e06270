// What is drawn on the floor, whatever the shape and style. Colours are premultiplied.

uniform float uPixel;     // The size of a pixel, in cells.
uniform float uHalfWall;
uniform int uStyle;
uniform bool uSolved;
uniform bool uHasNotes;
uniform bool uWallShows;  // False if walls are the colour of the pane behind them.
uniform vec3 uWall;
uniform vec3 uFloor;
uniform vec3 uFaint;
uniform vec3 uRough;
uniform vec3 uBand;
uniform vec3 uPip;
uniform vec3 uOutline;
uniform vec3 uKnownWall;
uniform vec3 uPathLine;

const int CORRIDOR = 0;
const int THIN = 1;
const int BLOCK = 2;

// How much of this pixel lies within a radius of something.
float within(float radius, float distance) {
  return clamp((radius - distance) / uPixel + 0.5, 0.0, 1.0);
}

vec4 over(vec4 below, vec3 colour, float cover) { return mix(below, vec4(colour, 1), cover); }

// A filled cell joins the filled neighbours that it has a passage or a way back to, and shades
// into their colours.
uint joinsOf(Spot spot, uvec2 cell, inout vec3 colour) {
  uint joins = 0u;
  vec3 own = colour;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (!has(spot.sides, dir)) continue;
    uvec2 other = across(spot, dir);
    bool linked = has(passagesOf(cell) | wayBackOf(cell), dir) ||
                  has(wayBackOf(other), backFrom(spot, dir));
    if (!linked || (exists(other) && paintOf(other) != FILL)) continue;
    joins |= 1u << dir;
    vec3 side = bySide(spot, dir);
    if (exists(other) && side.y <= side.z) colour += (colourOf(other) - own) * max(0.5 - 2.0 * side.x, 0.0);
  }
  return joins;
}

// Rough ground is tinted and hatched, so that it still shows under a fill and without colour.
vec3 roughened(vec3 colour, uvec2 cell) {
  float roughness = roughnessOf(cell);
  if (roughness == 0.0) return colour;
  float stripe = abs(fract((vAt.x + vAt.y) * 2.0) - 0.5) * 0.354;
  float hatch = mix(within(0.02 + 0.05 * roughness, stripe), 0.4, smoothstep(0.08, 0.2, uPixel));
  colour = mix(colour, uRough, (0.25 + 0.6 * roughness) * (paintOf(cell) == FILL ? 0.45 : 1.0));
  return mix(colour, uOutline, 0.45 * hatch * sqrt(roughness));
}

vec4 withBand(vec4 pixel, uvec2 cell) { return isInBand(cell) ? over(pixel, uBand, 0.2) : pixel; }

vec4 withDotOrArrow(vec4 pixel, Spot spot, uvec2 cell) {
  if (grainOf(cell) != 0u) {
    vec2 at = abs(fromHub(spot, passagesOf(cell)));
    float toCross = length(at - min((at.x + at.y) / 2.0, 0.08));
    float distance = grainOf(cell) == RINGED ? abs(length(at) - 0.1) : toCross;
    float strength = 0.42 * (1.0 - smoothstep(0.08, 0.16, uPixel));
    return over(pixel, uOutline, strength * within(max(0.024, 0.5 * uPixel), distance));
  }
  if (paintOf(cell) == DOT) {
    float distance = length(fromHub(spot, passagesOf(cell)));
    return over(pixel, colourOf(cell), within(max(0.22, 1.2 * uPixel), distance));
  }
  if (paintOf(cell) != ARROW) return pixel;
  vec3 side = bySide(spot, fromOf(cell));
  float outside = max(side.x - 0.62, (1.7 * side.y - side.x + 0.2) * 0.5);
  return over(pixel, colourOf(cell), within(0.0, outside));
}

vec4 withPathLine(vec4 pixel, float distance) {
  if (!uSolved) return over(pixel, uPathLine, 0.9 * within(max(0.055, 0.5 * uPixel), distance));
  float glow = 1.0 - smoothstep(0.1, 0.48, distance);
  pixel = over(pixel, uPathLine, 0.6 * glow * glow);
  return over(pixel, uPathLine, within(max(0.15, min(1.3 * uPixel, 0.36)), distance));
}

// One or two pips on an edge, or a wall that a solver knows of.
vec4 withNotes(vec4 pixel, Spot spot, uvec2 cell) {
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (!has(spot.sides, dir)) continue;
    bool own = spot.holdsNotes && dir >= 2 && dir <= 5;
    uint note = own ? noteOf(cell, dir) : noteOf(across(spot, dir), backFrom(spot, dir));
    vec3 side = bySide(spot, dir);
    if (note == 3u) {
      float distance = length(vec2(side.x, max(side.y - side.z + 0.12, 0.0)));
      pixel = over(pixel, uKnownWall, within(max(0.06, 0.6 * uPixel), distance));
    } else if (note > 0u) {
      float distance = length(vec2(side.x, note == 1u ? side.y : side.y - 0.15));
      pixel = over(over(pixel, uOutline, 0.7 * within(0.14, distance)), uPip, within(0.1, distance));
    }
  }
  return pixel;
}
