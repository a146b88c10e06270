// A rounded box: filled, or else outlined with a whole or a dashed line.

in vec2 vAt;
flat in vec2 vHalf;
flat in vec3 vEdge;
flat in vec3 vColour;
out vec4 oColour;

void main() {
  vec2 beyond = abs(vAt) - vHalf + vEdge.z;
  float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - vEdge.z;
  if (vEdge.x > 0.0) outside = abs(outside) - max(vEdge.x, 1.0) / 2.0;
  if (vEdge.y > 0.0) {
    float along = beyond.x > beyond.y ? vAt.y + vHalf.y : vAt.x + vHalf.x;
    outside = max(outside, abs(mod(along + vEdge.y / 2.0, vEdge.y) - vEdge.y / 2.0) - 0.3 * vEdge.y);
  }
  oColour = vec4(vColour, 1) * clamp(0.5 - outside, 0.0, 1.0);
}
