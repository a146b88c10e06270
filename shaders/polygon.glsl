// What every shape with straight sides shares. The shape's own file comes first.

const ivec2 STEPS[8] = ivec2[](ivec2(0, -1), ivec2(1, -1), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1),
                               ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1));

uvec2 fetch(ivec2 cell) {
  bool inside = all(lessThan(uvec2(cell), uvec2(uGathered)));
  return inside ? texelAt(cell.y * uGathered.x + cell.x) : uvec2(0);
}

uvec2 across(Spot spot, int dir) { return fetch(spot.cell + STEPS[dir]); }
int backFrom(Spot spot, int dir) { return dir ^ 4; }

// How far the spot is towards a side: 0.5 on it.
float towards(Spot spot, int dir) { return dot(spot.offset, normalOf(spot, vec2(STEPS[dir]))); }

// The distance to the cell's centre and the lines from there through some of its sides.
float toArms(Spot spot, uint arms) {
  float along = 0.0;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (has(arms, dir)) along = max(along, towards(spot, dir));
  }
  return sqrt(max(dot(spot.offset, spot.offset) - along * along, 0.0));
}
