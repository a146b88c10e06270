// What every shape with straight sides shares.

const ivec2 STEPS[8] = ivec2[](ivec2(0, -1), ivec2(1, -1), ivec2(1, 0), ivec2(1, 1), ivec2(0, 1),
                               ivec2(-1, 1), ivec2(-1, 0), ivec2(-1, -1));

uvec2 fetch(ivec2 cell) {
  bool inside = all(lessThan(uvec2(cell), uvec2(uGathered)));
  return inside ? texelAt(cell.y * uGathered.x + cell.x) : uvec2(0);
}

uvec2 across(Spot spot, int dir) { return fetch(spot.cell + STEPS[dir]); }
int backFrom(Spot spot, int dir) { return dir ^ 4; }

vec3 bySide(Spot spot, int dir) {
  vec2 normal = normalOf(spot, vec2(STEPS[dir]));
  float aside = dot(spot.offset, vec2(-normal.y, normal.x));
  return vec3(0.5 - dot(spot.offset, normal), abs(aside), HALF_SIDE);
}

float toArms(Spot spot, uint arms) {
  float along = 0.0;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (has(arms, dir)) along = max(along, dot(spot.offset, normalOf(spot, vec2(STEPS[dir]))));
  }
  return sqrt(max(dot(spot.offset, spot.offset) - along * along, 0.0));
}

vec2 fromHub(Spot spot, uint arms) { return spot.offset; }

bool cornerStands(Spot spot, int dir) {
  vec2 normal = normalOf(spot, vec2(STEPS[dir]));
  vec2 tangent = vec2(-normal.y, normal.x);
  vec2 corner = vAt - spot.offset + 0.5 * normal + sign(dot(spot.offset, tangent)) * HALF_SIDE * tangent;
  for (int i = 0; i < 6; ++i) {
    float angle = 1.0472 * float(i) + 0.4;
    if (exists(fetch(locate(corner + 0.1 * vec2(cos(angle), sin(angle))).cell))) return true;
  }
  return false;
}
