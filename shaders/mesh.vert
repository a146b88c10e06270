// The triangle between a cell's centre and one of its sides.

uniform float uOverhang;  // How far it reaches past a side on the border, for the wall's outer half.

out vec2 vAt;
flat out ivec2 vSide;  // Its cell and its port.
flat out int vIsRaised;

void main() {
  int vertex = gl_VertexID % 3;
  Edge edge = edgeAt(gl_VertexID / 3);
  Polygon polygon = polygonAt(edge.cell);
  vAt = vertex == 0 ? polygon.centre : (vertex == 1 ? edge.from : edge.to);
  vSide = ivec2(edge.cell, edge.port);
  // Rock that nothing has marked stands as high as the walls.
  uint state = stateOf(edge.cell);
  vIsRaised = int(uSolid && !uIsOpen && isThere(state) && (state & (1u << 16 | 3u << 25 | 1u << 28)) == 0u);
  if (uSolid) {
    show(vAt, polygon.layer, vIsRaised == 1 ? 0.98 * uHeight : 0.0);
    return;
  }
  float apothem = dot(polygon.centre - edge.from, inwardOf(edge.from, edge.to));
  if (!edge.isInside) vAt += (vAt - polygon.centre) * uOverhang / apothem;
  vPosition = vNormal = vec3(0, 0, 1);
  gl_Position = onCanvas(uOrigin + vAt * uScale, 0.0, 1.0);
}
