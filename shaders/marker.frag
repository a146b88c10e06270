// An outlined disc, diamond or arrow. vAt is in pixels from its centre.

uniform int uFigure;  // 0, 1 or 2.
uniform float uRadius;
uniform float uOutlineWidth;
uniform vec2 uPointing;
uniform vec3 uColour;
uniform vec3 uOutline;

in vec2 vAt;
out vec4 oColour;

float outsideArrow() {
  float along = dot(vAt, uPointing) / uRadius;
  float aside = abs(dot(vAt, vec2(uPointing.y, -uPointing.x))) / uRadius;
  float head = max(-along, (along + 1.3 * aside - 1.0) * 0.61);
  float shaft = max(abs(along + 0.4) - 0.6, aside - 0.24);
  return min(head, shaft) * uRadius;
}

void main() {
  float outside = length(vAt) - uRadius;
  if (uFigure == 1) outside = (abs(vAt.x) + abs(vAt.y) - 1.22 * uRadius) * 0.7071;
  if (uFigure == 2) outside = outsideArrow();
  float body = clamp(0.5 - outside, 0.0, 1.0);
  float whole = clamp(0.5 - outside + uOutlineWidth, 0.0, 1.0);
  oColour = vec4(mix(uOutline, uColour, body), 1) * whole;
}
