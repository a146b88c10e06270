// An outlined disc, diamond, arrow, ring, coin or enemy. vAt is in pixels from its centre.

uniform int uFigure;  // From 0 to 5, in that order.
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

// A dome with a ragged hem.
float outsideEnemy() {
  vec2 at = vAt / uRadius;
  float hem = at.y - 0.72 - 0.56 * abs(fract(at.x * 1.5) - 0.5);
  return max(length(vec2(at.x, min(at.y, 0.0))) - 1.0, 0.76 * hem) * uRadius;
}

// How far a pixel is outside a coin's slot, or an enemy's eyes.
float outsideDetail() {
  vec2 at = vAt / uRadius;
  if (uFigure == 4) return (length(vec2(at.x, max(abs(at.y) - 0.36, 0.0))) - 0.15) * uRadius;
  return uFigure == 5 ? (length(vec2(abs(at.x) - 0.38, at.y + 0.12)) - 0.2) * uRadius : 1.0;
}

void main() {
  float outside = length(vAt) - uRadius;
  if (uFigure == 1) outside = (abs(vAt.x) + abs(vAt.y) - 1.22 * uRadius) * 0.7071;
  if (uFigure == 2) outside = outsideArrow();
  if (uFigure == 3) outside = abs(outside) - max(0.07 * uRadius, 0.8);
  if (uFigure == 5) outside = outsideEnemy();
  float body = clamp(0.5 - max(outside, -outsideDetail()), 0.0, 1.0);
  float whole = clamp(0.5 - outside + uOutlineWidth, 0.0, 1.0);
  oColour = vec4(mix(uOutline, uColour, body), 1) * whole;
}
