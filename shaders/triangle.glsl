// Triangles point up and down in turn, starting with up.

const int DIR_STRIDE = 2;
const float HALF_SIDE = 0.866025;
const bool SQUARE_CORNERS = false;
const float CORRIDOR_SHARE = 1.0;

bool pointsUp(ivec2 cell) { return ((cell.x + cell.y) & 1) == 0; }

Spot locate(vec2 point) {
  vec2 units = point / vec2(HALF_SIDE, 1.5);
  ivec2 cell = ivec2(floor(units));
  vec2 within = fract(units);
  if (pointsUp(cell) ? within.x + within.y < 1.0 : within.x < within.y) cell.x -= 1;
  bool up = pointsUp(cell);
  vec2 centre = vec2(float(cell.x + 1) * HALF_SIDE, float(cell.y) * 1.5 + (up ? 1.0 : 0.5));
  return Spot(cell, point - centre, up ? 0x54u : 0x45u, true);
}

vec2 normalOf(Spot spot, vec2 steps) {
  float slope = pointsUp(spot.cell) ? -0.5 : 0.5;
  return vec2(steps.x * HALF_SIDE, steps.y + abs(steps.x) * slope);
}
