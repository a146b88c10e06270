// One passage of a maze that is unfolding into its tree, as src/view/tree_layout.hpp packs them.

uniform highp sampler2D uBranches;
uniform float uUnfolded;
uniform vec2 uExtent;
uniform vec2 uOrigin;  // Where the maze's corner is on the canvas, in pixels.
uniform vec2 uScale;
uniform vec2 uCanvas;
uniform vec2 uRadii;   // Of a line in the maze and in the tree, in pixels.
uniform vec3 uEarly;
uniform vec3 uMiddle;
uniform vec3 uLate;
uniform vec3 uPath;

out vec2 vAt;  // In pixels along and across the line.
flat out vec2 vShape;  // Its length and radius.
flat out vec4 vColour;

vec4 part(int index) {
  return texelFetch(uBranches, ivec2(3 * (gl_InstanceID & 511) + index, gl_InstanceID >> 9), 0);
}

// The top of the tree moves first, and draws the rest after it.
float moved(vec2 inTree) { return smoothstep(0.0, 1.0, 1.5 * uUnfolded - 0.5 * inTree.y / uExtent.y); }

void main() {
  vec4 inMaze = part(0);
  vec4 inTree = part(1);
  float kind = part(2).x;
  vec2 from = uOrigin + uScale * mix(inMaze.xy, inTree.xy, moved(inTree.xy));
  vec2 to = uOrigin + uScale * mix(inMaze.zw, inTree.zw, moved(inTree.zw));

  float thinned = smoothstep(0.0, 0.35, uUnfolded);
  float radius = mix(uRadii.x, uRadii.y * (kind == 1.0 ? 1.7 : 1.0), thinned);
  float depth = 2.0 * inTree.w / uExtent.y;
  vec3 colour = depth < 1.0 ? mix(uEarly, uMiddle, depth) : mix(uMiddle, uLate, depth - 1.0);
  vColour = vec4(kind == 1.0 ? uPath : colour, 1) * (kind == 2.0 ? 1.0 - 0.88 * thinned : 1.0);
  vShape = vec2(distance(from, to), radius);

  vec2 along = vShape.x > 0.0 ? (to - from) / vShape.x : vec2(1, 0);
  float reach = radius + 1.0;
  vAt = vec2((gl_VertexID & 1) == 0 ? -reach : vShape.x + reach, gl_VertexID < 2 ? -reach : reach);
  vec2 pixel = from + along * vAt.x + vec2(-along.y, along.x) * vAt.y;
  gl_Position = vec4((pixel / uCanvas * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
