// Draws a maze from its cells, one pixel at a time. The shape's files come first, and supply
// locate(), fetch(), across(), backFrom(), towards() and toArms().

uniform float uPixel;   // The size of a pixel, in cells.
uniform float uRadius;  // Half the width of a corridor.
uniform bool uSolved;
uniform vec3 uGround;
uniform vec3 uFloor;
uniform vec3 uFaint;
uniform vec3 uThread;

in vec2 vAt;
out vec4 oColour;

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
    if (!linked || paintOf(other) != FILL) continue;
    joins |= 1u << dir;
    colour += (colourOf(other) - own) * clamp(2.0 * towards(spot, dir) - 0.5, 0.0, 0.5);
  }
  return joins;
}

vec4 corridors(Spot spot, uvec2 cell) {
  float corridor = isOpen(cell) ? within(uRadius, toArms(spot, passagesOf(cell))) : 0.0;
  float speck = isOpen(cell) ? 0.0 : within(0.07, length(spot.offset)) * smoothstep(0.25, 0.12, uPixel);
  vec4 pixel = over(vec4(uFaint, 1) * speck, uFloor, corridor);
  if (paintOf(cell) != FILL) return pixel;

  vec3 colour = colourOf(cell);
  float fill = within(uRadius, toArms(spot, joinsOf(spot, cell, colour)));
  // The fill replaces the floor rather than lying on it, so no fringe of floor shows around it.
  return vec4(colour, 1) * fill + vec4(uFloor, 1) * max(corridor - fill, 0.0);
}

vec4 withThread(vec4 pixel, float distance) {
  if (!uSolved) return over(pixel, uThread, 0.9 * within(max(0.055, 0.5 * uPixel), distance));
  float glow = smoothstep(0.48, 0.1, distance);
  pixel = over(pixel, uThread, 0.6 * glow * glow);
  return over(pixel, uThread, within(max(0.15, min(1.3 * uPixel, 0.36)), distance));
}

void main() {
  Spot spot = locate(vAt);
  uvec2 cell = fetch(spot.cell);
  if (!exists(cell)) discard;

  vec4 pixel = corridors(spot, cell);
  // Walls only a pixel or two apart would beat against the screen's own grid, so they fade out.
  if (isOpen(cell)) {
    vec3 colour = paintOf(cell) == FILL ? colourOf(cell) : uFloor;
    pixel = mix(pixel, vec4(colour, 1) * 0.72, 0.7 * smoothstep(0.26, 0.42, uPixel));
  }
  if (paintOf(cell) == DOT) {
    pixel = over(pixel, colourOf(cell), within(max(0.22, 1.2 * uPixel), length(spot.offset)));
  }
  if (threadOf(cell) != 0u) pixel = withThread(pixel, toArms(spot, threadOf(cell)));
  oColour = pixel;
}
