// The outlined figures that stand on a maze. Lengths are in pixels, from a figure's centre.

// As Renderer::Figure.
const int DISC = 0;
const int DIAMOND = 1;
const int ARROW_FIGURE = 2;
const int RING = 3;
const int COIN_FIGURE = 4;
const int ENEMY_FIGURE = 5;
const int PLAYER = 6;

// These three take a point in radii.
float outsideArrow(vec2 at, vec2 pointing) {
  float along = dot(at, pointing);
  float aside = abs(dot(at, vec2(pointing.y, -pointing.x)));
  float head = max(-along, (along + 1.3 * aside - 1.0) * 0.61);
  float shaft = max(abs(along + 0.4) - 0.6, aside - 0.24);
  return min(head, shaft);
}

// A dome with a ragged hem.
float outsideEnemy(vec2 at) {
  float hem = at.y - 0.72 - 0.56 * abs(fract(at.x * 1.5) - 0.5);
  return max(length(vec2(at.x, min(at.y, 0.0))) - 1.0, 0.76 * hem);
}

// A coin's slot, an enemy's eyes, or the arrow on the player.
float outsideDetail(int figure, vec2 at, vec2 pointing) {
  if (figure == COIN_FIGURE) return length(vec2(at.x, max(abs(at.y) - 0.36, 0.0))) - 0.15;
  if (figure == ENEMY_FIGURE) return length(vec2(abs(at.x) - 0.38, at.y + 0.12)) - 0.2;
  return figure == PLAYER ? 0.68 * outsideArrow(at / 0.68, pointing) : 1.0;
}

// Its colour, and how much of the pixel it covers.
vec4 figureAt(int figure, vec2 at, float radius, float outlineWidth, vec2 pointing, vec3 colour, vec3 outline) {
  float outside = length(at) - radius;
  if (figure == DIAMOND) outside = (abs(at.x) + abs(at.y) - 1.22 * radius) * 0.7071;
  if (figure == ARROW_FIGURE) outside = outsideArrow(at / radius, pointing) * radius;
  if (figure == RING) outside = abs(outside) - max(0.1 * radius, 0.8);
  if (figure == ENEMY_FIGURE) outside = outsideEnemy(at / radius) * radius;
  float body = clamp(0.5 - max(outside, -outsideDetail(figure, at / radius, pointing) * radius), 0.0, 1.0);
  return vec4(mix(outline, colour, body), clamp(0.5 - outside + outlineWidth, 0.0, 1.0));
}
