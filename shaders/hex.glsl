// Hexagons stand on a corner, and odd rows are shifted right.

const int DIR_STRIDE = 1;
const float HALF_SIDE = 0.288675;
const bool SQUARE_CORNERS = false;
const float CORRIDOR_SHARE = 0.72;  // A corridor has to fit through a side, and these are short.
const float ROW = 0.866025;

Spot inRow(vec2 point, int row) {
  bool odd = (row & 1) == 1;
  float x = point.x - (odd ? 0.5 : 0.0);
  vec2 offset = vec2(fract(x) - 0.5, point.y - 2.0 * HALF_SIDE - float(row) * ROW);
  return Spot(ivec2(floor(x), row), offset, odd ? 0x5fu : 0xf5u, true);
}

Spot locate(vec2 point) {
  int row = int(floor((point.y - 2.0 * HALF_SIDE) / ROW));
  Spot above = inRow(point, row);
  Spot below = inRow(point, row + 1);
  if (dot(above.offset, above.offset) <= dot(below.offset, below.offset)) return above;
  return below;
}

vec2 normalOf(Spot spot, vec2 steps) {
  float shift = (spot.cell.y & 1) == 1 ? -0.5 : 0.5;
  return vec2(steps.x + abs(steps.y) * shift, steps.y * ROW);
}
