const int DIR_STRIDE = 2;
const float HALF_SIDE = 0.5;
const bool SQUARE_CORNERS = true;
const float CORRIDOR_SHARE = 1.0;

Spot locate(vec2 point) { return Spot(ivec2(floor(point)), fract(point) - 0.5, 0x55u, true); }

// The unit vector through the middle of the side that leads so many columns and rows on.
vec2 normalOf(Spot spot, vec2 steps) { return steps; }
