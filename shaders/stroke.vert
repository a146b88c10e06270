// One line of a pane's layers, as src/view/linework.hpp packs them. branch.frag fills it.

uniform highp sampler2D uStrokes;
uniform vec2 uOrigin;  // Where the maze's corner is on the canvas, in pixels.
uniform vec2 uScale;
uniform vec2 uCanvas;

out vec2 vAt;  // In pixels along and across the line.
flat out vec2 vShape;  // Its length and radius.
flat out vec4 vColour;

vec4 part(int index) {
  int stroke = gl_VertexID / 6;
  return texelFetch(uStrokes, ivec2(2 * (stroke & 255) + index, stroke >> 8), 0);
}

void main() {
  vec2 from = uOrigin + uScale * part(0).xy;
  vec2 to = uOrigin + uScale * part(0).zw;
  vColour = vec4(part(1).yzw, 1);
  vShape = vec2(distance(from, to), 0.5 * part(1).x * min(uScale.x, uScale.y));

  vec2 along = vShape.x > 0.0 ? (to - from) / vShape.x : vec2(1, 0);
  float reach = vShape.y + 1.0;
  int corner = gl_VertexID % 6 < 3 ? gl_VertexID % 6 : gl_VertexID % 6 - 2;
  vAt = vec2((corner & 1) == 0 ? -reach : vShape.x + reach, corner < 2 ? -reach : reach);
  vec2 pixel = from + along * vAt.x + vec2(-along.y, along.x) * vAt.y;
  gl_Position = vec4((pixel / uCanvas * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
