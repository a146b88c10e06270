// What texel.glsl asks of a shape, for any polygon in a mesh.

uniform float uShare;
flat in ivec2 vSide;

const int DIR_STRIDE = 1;
const bool SQUARE_CORNERS = false;
#define CORRIDOR_SHARE uShare

// Set by locate(), for each port that is a side: its ends from the cell's centre, and what is beyond.
vec4 gEnds[8];
ivec2 gBeyond[8];
uint gBridges;

uvec2 fetch(ivec2 cell) { return cell.x < 0 ? uvec2(0) : texelAt(cell.x); }

Spot locate(vec2 point) {
  Polygon polygon = polygonAt(vSide.x);
  int side = polygon.firstSide;
  gBridges = 0u;
  for (int dir = 0; dir < 8; ++dir) {
    gEnds[dir] = vec4(0, 0, 1, 0);
    gBeyond[dir] = ivec2(-1, 0);
    if (!has(polygon.ports, dir)) continue;
    Edge edge = edgeAt(side++);
    gEnds[dir] = vec4(edge.from, edge.to) - polygon.centre.xyxy;
    gBeyond[dir] = ivec2(edge.beyond, edge.back);
    gBridges |= uint(edge.isBridge) << dir;
  }
  return Spot(ivec2(vSide.x, 0), point - polygon.centre, polygon.ports, true);
}

uvec2 across(Spot spot, int dir) { return has(gBridges, dir) ? uvec2(0) : fetch(gBeyond[dir]); }
int backFrom(Spot spot, int dir) { return gBeyond[dir].y; }

vec3 bySide(Spot spot, int dir) {
  vec4 ends = gEnds[dir];
  vec2 inward = inwardOf(ends.xy, ends.zw);
  vec2 from = spot.offset - 0.5 * (ends.xy + ends.zw);
  return vec3(dot(from, inward), abs(dot(from, vec2(inward.y, -inward.x))), 0.5 * distance(ends.xy, ends.zw));
}

float toArms(Spot spot, uint arms) {
  float nearest = length(spot.offset);
  for (int dir = 0; dir < 8; ++dir) {
    if (!has(arms & spot.sides, dir)) continue;
    vec2 arm = 0.5 * (gEnds[dir].xy + gEnds[dir].zw);
    nearest = min(nearest, distance(spot.offset, arm * clamp(dot(spot.offset, arm) / dot(arm, arm), 0.0, 1.0)));
  }
  return nearest;
}

vec2 fromHub(Spot spot, uint arms) { return spot.offset; }
bool cornerStands(Spot spot, int dir) { return false; }
