// A space's polygons, as src/view/mesh/mesh.hpp packs them.

uniform highp sampler2D uMesh;
uniform int uCellCount;
uniform bool uSolid;

struct Polygon {
  vec2 centre;
  int firstSide;
  uint ports;
  int layer;
};

struct Edge {
  vec2 from;
  vec2 to;
  int cell;
  int port;
  int beyond;
  int back;
  bool isInside;  // Whether another cell lies against it.
  bool isBridge;
};

vec4 meshAt(int index) { return texelFetch(uMesh, ivec2(index & 2047, index >> 11), 0); }

Polygon polygonAt(int cell) {
  vec4 texel = meshAt(cell);
  return Polygon(texel.xy, int(texel.z), uint(texel.w) & 255u, int(texel.w) >> 8);
}

Edge edgeAt(int side) {
  vec4 ends = meshAt(uCellCount + 2 * side);
  ivec4 links = ivec4(meshAt(uCellCount + 2 * side + 1));
  return Edge(ends.xy, ends.zw, links.x, links.y, links.z, links.w & 7, (links.w & 8) != 0, (links.w & 16) != 0);
}

vec2 inwardOf(vec2 from, vec2 to) { return normalize(vec2(from.y - to.y, to.x - from.x)); }
