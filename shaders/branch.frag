// A line with round ends.

in vec2 vAt;
flat in vec2 vShape;
flat in vec4 vColour;
out vec4 oColour;

void main() {
  float away = length(vec2(vAt.x - clamp(vAt.x, 0.0, vShape.x), vAt.y));
  oColour = vColour * clamp(vShape.y - away + 0.5, 0.0, 1.0);
}
