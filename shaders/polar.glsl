// Rings, as src/space/rings.hpp describes them. A spot's offset is measured clockwise along its own
// circle and inwards, so a straight line in those terms is a true arc or a radius. In the centre
// cell it is an ordinary offset.

uniform int uFirstRing;

const int DIR_STRIDE = 1;
const bool SQUARE_CORNERS = false;
const float CORRIDOR_SHARE = 0.9;  // Some cells are narrower than they are deep.
const float TURN = 6.2831853;

// Set by locate(): half the cell's width at the spot, and the cells in its ring.
float gHalfWidth;
int gLength;

int lengthOf(int ring) {
  // Past the rim there is one more ring of empty cells, which draws the rim's outer half.
  int doublings = int(texelAt(clamp(ring - uFirstRing, 0, uGathered.y - 1)).x >> 24);
  return ring == 0 ? 1 : 3 << max(doublings, 1);
}

uvec2 fetch(ivec2 cell) {
  int row = cell.y - uFirstRing;
  if (row < 0 || row >= uGathered.y) return uvec2(0);
  uvec2 run = texelAt(row);
  int cells = lengthOf(cell.y);
  int index = (cell.x + 2 * cells - int(run.y & 0xffffu)) % cells;
  return index < int(run.y >> 16) ? texelAt(int(run.x & 0xffffffu) + index) : uvec2(0);
}

Spot locate(vec2 point) {
  float radius = length(point);
  int ring = int(radius + 0.5);
  gLength = lengthOf(ring);
  if (ring == 0) return Spot(ivec2(0), point, 0x3fu, false);

  float place = fract(atan(point.x, -point.y) / TURN) * float(gLength);
  int x = min(int(place), gLength - 1);
  gHalfWidth = 0.5 * radius * TURN / float(gLength);
  uint inward = ring == 1 || lengthOf(ring - 1) == gLength ? 0x10u : ((x & 1) == 0 ? 0x08u : 0x20u);
  uint outward = lengthOf(ring + 1) == gLength ? 0x01u : 0x82u;
  vec2 offset = vec2((place - float(x) - 0.5) * 2.0 * gHalfWidth, float(ring) - radius);
  return Spot(ivec2(x, ring), offset, 0x44u | inward | outward, true);
}

uvec2 across(Spot spot, int dir) {
  int x = spot.cell.x;
  int ring = spot.cell.y;
  if (ring == 0) return fetch(ivec2(dir, 1));
  if (dir == 2 || dir == 6) return fetch(ivec2(dir == 2 ? x + 1 : x - 1, ring));
  if (dir == 0) return fetch(ivec2(x, ring + 1));
  if (dir == 4) return fetch(ivec2(ring == 1 ? 0 : x, ring - 1));
  return fetch(dir == 1 || dir == 7 ? ivec2(2 * x + int(dir == 1), ring + 1) : ivec2(x / 2, ring - 1));
}

int backFrom(Spot spot, int dir) {
  if (spot.cell.y == 0) return 4;
  return spot.cell.y == 1 && dir == 4 ? spot.cell.x : dir ^ 4;
}

vec2 spoke(int dir) {
  float angle = (float(dir) + 0.5) * TURN / 6.0;
  return vec2(sin(angle), -cos(angle));
}

// How far round from the cell's middle a side's arm runs.
float armPlace(int dir) {
  if (dir == 1 || dir == 7) return (dir == 1 ? 0.5 : -0.5) * gHalfWidth;
  return dir == 2 ? FAR : (dir == 6 ? -FAR : 0.0);
}

vec3 bySide(Spot spot, int dir) {
  vec2 at = spot.offset;
  if (spot.cell.y == 0) {
    float radius = max(length(at), 1e-4);
    float angle = acos(clamp(dot(at, spoke(dir)) / radius, -1.0, 1.0));
    return vec3(0.5 - radius, 0.5 * angle, 0.5 * TURN / 12.0);
  }
  if (dir == 2 || dir == 6) return vec3(gHalfWidth - (dir == 2 ? at.x : -at.x), abs(at.y), 0.5);
  if (dir > 2 && dir < 6) return vec3(0.5 - at.y, abs(at.x), gHalfWidth);
  return vec3(0.5 + at.y, abs(at.x - armPlace(dir)), dir == 0 ? gHalfWidth : 0.5 * gHalfWidth);
}

// The stretch of its own ring that some arms need, to meet each other.
vec2 arcOf(uint arms) {
  vec2 arc = vec2(FAR, -FAR);
  for (int dir = 0; dir < 8; ++dir) {
    if (has(arms, dir)) arc = vec2(min(arc.x, armPlace(dir)), max(arc.y, armPlace(dir)));
  }
  if (arms == 0u || arms == 0x04u || arms == 0x40u) arc = vec2(min(arc.x, 0.0), max(arc.y, 0.0));
  return arc;
}

vec2 fromHub(Spot spot, uint arms) {
  if (spot.cell.y == 0) return spot.offset;
  vec2 arc = arcOf(arms);
  return spot.offset - vec2(clamp(0.0, arc.x, arc.y), 0);
}

float toArms(Spot spot, uint arms) {
  vec2 at = spot.offset;
  if (spot.cell.y == 0) {
    float along = 0.0;
    for (int dir = 0; dir < 6; ++dir) {
      if (has(arms, dir)) along = max(along, dot(at, spoke(dir)));
    }
    return sqrt(max(dot(at, at) - along * along, 0.0));
  }
  // A lone arm starts from the hub of the cell's passages, so that it stays inside the corridor.
  vec2 arc = arcOf(arms);
  if ((arms & (arms - 1u)) == 0u) {
    float hub = at.x - fromHub(spot, passagesOf(fetch(spot.cell))).x;
    arc = arms == 0u ? vec2(hub) : vec2(arms == 0x04u ? hub : min(arc.x, hub), arms == 0x40u ? hub : max(arc.y, hub));
  }
  float nearest = length(vec2(at.x - clamp(at.x, arc.x, arc.y), at.y));
  if ((arms & 0x38u) != 0u) nearest = min(nearest, length(vec2(at.x, min(at.y, 0.0))));
  for (int turn = -1; turn <= 1; ++turn) {
    int dir = turn & 7;
    if (has(arms, dir)) nearest = min(nearest, length(vec2(at.x - armPlace(dir), max(at.y, 0.0))));
  }
  return nearest;
}

bool cornerStands(Spot spot, int dir) { return false; }
