const int DIR_STRIDE = 2;

Spot locate(vec2 point) { return Spot(ivec2(floor(point)), fract(point) - 0.5, 0x55u); }

// The unit vector through the middle of a side.
vec2 normalOf(Spot spot, vec2 steps) { return steps; }
