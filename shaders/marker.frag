// An outlined disc or diamond. vAt is in pixels from its centre.

uniform float uRadius;
uniform float uOutlineWidth;
uniform bool uDiamond;
uniform vec3 uColour;
uniform vec3 uOutline;

in vec2 vAt;
out vec4 oColour;

void main() {
  float diamond = (abs(vAt.x) + abs(vAt.y) - 1.22 * uRadius) * 0.7071;
  float outside = uDiamond ? diamond : length(vAt) - uRadius;
  float body = clamp(0.5 - outside, 0.0, 1.0);
  float whole = clamp(0.5 - outside + uOutlineWidth, 0.0, 1.0);
  oColour = vec4(mix(uOutline, uColour, body), 1) * whole;
}
