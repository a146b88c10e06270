// Bends the flat layout by the nets of src/view/mesh/solid_view.hpp, and looks at it.

uniform highp sampler2D uSurface;
uniform highp usampler2D uCells;
uniform int uDetail;
uniform vec3 uCorners[16];  // Of each layer, in the layout.
uniform vec2 uLayerSize;
uniform vec3 uAxes[3];
uniform vec3 uTarget;
uniform vec2 uDepths;  // One over the eye's distance, and what brings any depth within 1.
uniform vec2 uOrigin;  // On the canvas: the layout's corner, or in 3D the target.
uniform vec2 uScale;
uniform vec2 uCanvas;
uniform float uHeight;
uniform bool uIsOpen;

// These two are as the eye has them.
out vec3 vPosition;
out vec3 vNormal;

// Its first word, as texel.glsl reads it.
uint stateOf(int cell) { return texelFetch(uCells, ivec2(cell & 1023, cell >> 10), 0).x; }
bool isThere(uint state) { return (state >> 27 & 1u) != 0u; }

vec3 netAt(vec2 point, int layer, int part) {
  vec2 grid = (point - uCorners[layer].xy) / uLayerSize * float(uDetail);
  ivec2 square = clamp(ivec2(grid), 0, uDetail - 1);
  vec2 share = grid - vec2(square);
  ivec2 first = ivec2(2 * square.x + part, square.y + layer * (uDetail + 1));
  vec3 above = mix(texelFetch(uSurface, first, 0).xyz, texelFetch(uSurface, first + ivec2(2, 0), 0).xyz, share.x);
  vec3 below = mix(texelFetch(uSurface, first + ivec2(0, 1), 0).xyz, texelFetch(uSurface, first + ivec2(2, 1), 0).xyz, share.x);
  return mix(above, below, share.y);
}

vec4 onCanvas(vec2 pixel, float depth, float w) { return vec4((pixel / uCanvas * 2.0 - 1.0) * vec2(w, -w), depth, w); }

// A point of the layout, so high above the surface.
void show(vec2 point, int layer, float height) {
  mat3 axes = mat3(uAxes[0], uAxes[1], uAxes[2]);
  vec3 normal = normalize(netAt(point, layer, 1));
  vNormal = normal * axes;
  vPosition = (netAt(point, layer, 0) + normal * height - uTarget) * axes;
  float w = 1.0 - vPosition.z * uDepths.x;
  gl_Position = onCanvas(uOrigin + vPosition.xy * uScale / w, -vPosition.z * uDepths.y, w);
}
