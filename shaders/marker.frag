// One of figures.glsl's. vAt is in pixels from its centre.

uniform int uFigure;
uniform float uRadius;
uniform float uOutlineWidth;
uniform vec2 uPointing;
uniform vec3 uColour;
uniform vec3 uOutline;

in vec2 vAt;
out vec4 oColour;

void main() {
  vec4 drawn = figureAt(uFigure, vAt, uRadius, uOutlineWidth, uPointing, uColour, uOutline);
  oColour = vec4(drawn.rgb, 1) * drawn.a;
}
