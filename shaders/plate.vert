// One rounded box, as Picture::takePlates() describes them.

uniform highp sampler2D uPlates;
uniform vec2 uOrigin;  // Where the plane's corner is on the canvas, in pixels.
uniform float uScale;
uniform vec2 uCanvas;
uniform vec3 uColours[40];

out vec2 vAt;  // In pixels from its centre.
flat out vec2 vHalf;
flat out vec3 vEdge;  // The width of its line, the length of a dash, and the corners' radius.
flat out vec3 vColour;

vec4 part(int index) {
  return texelFetch(uPlates, ivec2(2 * (gl_InstanceID & 255) + index, gl_InstanceID >> 8), 0);
}

void main() {
  vec4 box = part(0) * uScale;
  vec4 look = part(1);
  vColour = uColours[int(look.x)];
  vEdge = look.yzw * uScale;
  vHalf = box.zw / 2.0;
  vAt = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0) * (vHalf + vEdge.x + 2.0);
  vec2 pixel = uOrigin + box.xy + vHalf + vAt;
  gl_Position = vec4((pixel / uCanvas * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
