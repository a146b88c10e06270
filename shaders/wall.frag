// A wall's top takes the surface's own slope, so that the walls' tops read as one.

uniform vec3 uPathLine;

in float vUp;
flat in int vKind;
out vec4 oColour;

void main() {
  vec3 facet = cross(dFdx(vPosition), dFdy(vPosition));
  vec3 side = lit(uStone * mix(0.62, 0.86, vUp), facet);
  vec3 thread = mix(uPathLine, lit(uPathLine, facet), 0.45);
  oColour = vec4(vKind == 2 ? thread : (vKind == 1 ? lit(uStone, vNormal) : side), 1);
}
