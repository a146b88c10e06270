// A box: the half of a wall that stands in one cell, or a stretch of the thread.

uniform float uHalfWall;
uniform int uPart;

const int WALLS = 0;
const int THREAD = 1;
const int THREAD_ON_STAIRS = 2;
const float HALF_THREAD = 0.1;

out float vUp;  // From 0 at the floor to 1 at the top.
flat out int vKind;  // 0 for a side of a wall, 1 for its top and 2 for the thread.

// Of a unit cube: six vertices for each face.
vec3 cornerOfBox(int face, int vertex) {
  int corner = vertex < 3 ? vertex : vertex - 2;
  vec3 unturned = vec3(face / 3, corner & 1, corner >> 1);
  return face % 3 == 0 ? unturned : (face % 3 == 1 ? unturned.zxy : unturned.yzx);
}

void main() {
  int box = gl_VertexID / 36;
  int face = gl_VertexID / 6 % 6;
  vec3 corner = cornerOfBox(face, gl_VertexID % 6);
  gl_Position = vec4(0, 0, 2, 1);
  vPosition = vNormal = vec3(0);
  vUp = 1.0;
  vKind = uPart == WALLS ? int(face % 3 == 2) : 2;
  if (uPart == THREAD_ON_STAIRS) {
    Polygon polygon = polygonAt(box);
    if ((stateOf(box) >> 17 & ~polygon.ports & 0x28u) == 0u) return;
    int layer = polygon.layer + int(corner.z);
    show(polygon.centre + HALF_THREAD * (corner.xy - 0.5) + uCorners[layer].xy - uCorners[polygon.layer].xy, layer, 0.0);
    return;
  }
  Edge edge = edgeAt(box);
  uint state = stateOf(edge.cell);
  Polygon polygon = polygonAt(edge.cell);
  float foot = uIsOpen ? -uHeight : 0.0;
  if (uPart == THREAD) {
    // It stands nearly as high as the walls, or from most sides they would hide it.
    if ((state >> (17 + edge.port) & 1u) == 0u) return;
    vec2 end = 0.5 * (edge.from + edge.to);
    vec2 way = normalize(end - polygon.centre) * HALF_THREAD;
    vec2 point = mix(polygon.centre - way, end, corner.x) + vec2(-way.y, way.x) * (2.0 * corner.y - 1.0);
    show(point, polygon.layer, 0.9 * mix(foot, uHeight, corner.z));
    return;
  }
  if (!isThere(state) || (state >> edge.port & 1u) != 0u) return;
  // A bridge's parapet stands back, to leave the tunnel's mouth open.
  bool overTunnel = edge.isBridge && (stateOf(edge.beyond) >> edge.back & 1u) != 0u;
  vec2 along = normalize(edge.to - edge.from) * uHalfWall;
  vec2 point = mix(edge.from - along, edge.to + along, corner.x) +
               inwardOf(edge.from, edge.to) * (corner.y * uHalfWall + (overTunnel ? 0.17 : 0.0));
  vUp = uIsOpen ? abs(2.0 * corner.z - 1.0) : corner.z;
  show(point, polygon.layer, mix(foot, uHeight, corner.z));
}
