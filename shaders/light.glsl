// A lamp above the eye's left shoulder, and a sky.

in vec3 vPosition;
in vec3 vNormal;

uniform vec3 uStone;

vec3 lit(vec3 colour, vec3 normal) {
  vec3 facing = normalize(normal.z < 0.0 ? -normal : normal);
  float lamp = max(dot(facing, normalize(vec3(-0.45, -0.65, 0.62))), 0.0);
  // What the lamp misses has only the sky, which is blue.
  return colour * (mix(vec3(0.62, 0.65, 0.74), vec3(1.02), lamp) + 0.1 * facing.z);
}
