// A rectangle from four vertex numbers, with no buffer.

uniform vec2 uCorner;  // As shares of the canvas, from its top left.
uniform vec2 uSize;
uniform vec2 uFrom;    // What vAt is at that corner, and how far it runs.
uniform vec2 uSpan;

out vec2 vAt;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vAt = uFrom + corner * uSpan;
  gl_Position = vec4(((uCorner + corner * uSize) * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
