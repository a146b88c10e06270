// The maze from inside: each pixel's ray goes from cell to cell until it meets a wall or a post. It
// follows texel.glsl, the shape's file, polygon.glsl and figures.glsl.
// vAt is where the ray meets a screen one
// cell away, with y downwards, and distances along a ray are measured straight ahead.

uniform vec2 uEye;
uniform vec2 uFacing;
uniform vec2 uGoal;
uniform float uPixel;  // Of the screen.
uniform float uSight;
uniform float uHalfWall;
uniform float uPostRadius;
uniform int uSpriteCount;
uniform vec3 uSprites[20];  // A place and a kind, farthest first.
uniform vec3 uSky;
uniform vec3 uHorizon;
uniform vec3 uStone;
uniform vec3 uRough;
uniform vec3 uOutline;
uniform vec3 uCoin;
uniform vec3 uEnemy;
uniform vec3 uGhost;
uniform vec3 uGoalColour;

out vec4 oColour;

const float EYE_HEIGHT = 0.29;
const float WALL_HEIGHT = 0.54;
// As Annotations::Token::Kind.
const int COIN = 0;
const int ENEMY = 1;
const int GHOST = 5;

struct Hit {
  float depth;
  vec2 normal;
  bool isPost;
};

vec2 rightOf(vec2 way) { return vec2(-way.y, way.x); }
float noiseAt(vec2 point) { return fract(sin(dot(point, vec2(12.99, 78.23))) * 437.5); }
vec3 fogged(vec3 colour, float distance) {
  return mix(colour, uHorizon, max(1.0 - exp(-0.13 * distance), smoothstep(0.7, 1.0, distance / uSight)));
}

// The nearest of a cell's own walls and posts, given the eye's offset from its centre.
Hit hitIn(Spot spot, vec2 offset, vec2 ray, out float leaves, out vec2 through) {
  Hit hit = Hit(1e9, vec2(0), false);
  uint passages = passagesOf(fetch(spot.cell));
  leaves = 1e9;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (!has(spot.sides, dir)) continue;
    vec2 normal = normalOf(spot, vec2(STEPS[dir]));
    vec2 toPost = 0.5 * normal + HALF_SIDE * rightOf(normal) - offset;
    float nearest = dot(toPost, ray) / dot(ray, ray);
    vec2 miss = toPost - nearest * ray;
    float inside = uPostRadius * uPostRadius - dot(miss, miss);
    float depth = nearest - sqrt(max(inside, 0.0) / dot(ray, ray));
    if (inside > 0.0 && depth > 0.0 && depth < hit.depth) hit = Hit(depth, normalize(depth * ray - toPost), true);

    float closing = dot(ray, normal);
    if (closing <= 0.0) continue;
    float toSide = (0.5 - dot(offset, normal)) / closing;
    if (toSide < leaves) {
      leaves = toSide;
      through = normal;
    }
    depth = toSide - uHalfWall / closing;
    if (!has(passages, dir) && depth < hit.depth) hit = Hit(depth, -normal, false);
  }
  return hit;
}

Hit firstHit(vec2 ray) {
  Spot spot = locate(uEye);
  vec2 centre = uEye - spot.offset;
  for (int cells = 0; cells < 40; ++cells) {
    float leaves;
    vec2 through = vec2(0);
    Hit hit = hitIn(spot, uEye - centre, ray, leaves, through);
    if (hit.depth <= leaves) return hit;
    if (leaves * length(ray) > uSight) break;
    centre += through;
    spot = locate(centre);
  }
  return Hit(1e4, vec2(0), false);
}

vec3 skyAlong(vec2 ray) {
  vec3 colour = mix(uHorizon, uSky, smoothstep(0.0, 0.6, -vAt.y / length(ray)));
  // A beam stands on the goal, to be seen over the walls.
  vec2 toGoal = uGoal - uEye;
  float depth = dot(toGoal, uFacing);
  float aside = abs(dot(toGoal, rightOf(uFacing)) / max(depth, 1e-3) - vAt.x);
  float width = max(0.1 / max(depth, 1e-3), 0.012);
  return mix(colour, uGoalColour, depth > 0.3 ? 0.75 * exp(-aside * aside / (width * width)) : 0.0);
}

vec3 floorAlong(vec2 ray) {
  float depth = EYE_HEIGHT / vAt.y;
  Spot spot = locate(uEye + depth * ray);
  uvec2 cell = fetch(spot.cell);
  float toSides = FAR;
  float toWalls = FAR;
  for (int dir = 0; dir < 8; dir += DIR_STRIDE) {
    if (!has(spot.sides, dir)) continue;
    float distance = bySide(spot, dir).x;
    toSides = min(toSides, distance);
    if (!has(passagesOf(cell), dir)) toWalls = min(toWalls, distance - uHalfWall);
  }
  vec3 bare = mix(uStone, uOutline, 0.45);
  vec3 colour = paintOf(cell) == FILL ? mix(bare, colourOf(cell), 0.85) : bare;
  float blur = uPixel * depth * depth / EYE_HEIGHT;
  if (paintOf(cell) == DOT) colour = mix(colourOf(cell), colour, smoothstep(0.1, 0.1 + blur, length(spot.offset)));
  colour = mix(colour, uRough, 0.7 * sqrt(roughnessOf(cell)));
  colour *= 1.0 - 0.3 * (1.0 - smoothstep(0.004, 0.012 + blur, toSides)) * min(0.02 / blur, 1.0);
  return fogged(colour * (0.62 + 0.38 * smoothstep(0.0, 0.25, toWalls)), depth * length(ray));
}

vec3 wallAt(Hit hit, vec2 ray) {
  float height = EYE_HEIGHT - vAt.y * hit.depth;
  vec2 place = uEye + hit.depth * ray;
  vec2 blur = uPixel * hit.depth * vec2(1.0 / max(abs(dot(ray, hit.normal)), 0.1), 1);
  vec3 colour = uStone * (0.86 + 0.14 * hit.normal.x - 0.07 * hit.normal.y);
  if (hit.isPost) {
    colour *= 1.0 + 0.22 * abs(dot(normalize(ray), hit.normal));
  } else if (height < WALL_HEIGHT - 0.04) {
    const vec2 BRICK = vec2(0.2, 0.1);
    vec2 brick = vec2(dot(place, rightOf(hit.normal)), height) / BRICK;
    brick.x += 0.5 * floor(brick.y);
    vec2 toJoint = (0.5 - abs(fract(brick) - 0.5)) * BRICK;
    vec2 joint = (1.0 - smoothstep(vec2(0.002), 0.003 + blur, toJoint)) * min(0.012 / blur, 1.0);
    colour *= (0.93 + 0.14 * noiseAt(mod(floor(brick), 8.0))) * (1.0 - 0.3 * max(joint.x, joint.y));
  } else {
    colour *= 1.18;
  }
  return fogged(colour * (0.72 + 0.28 * smoothstep(0.0, 0.2, height)), hit.depth * length(ray));
}

vec3 withSprite(vec3 colour, vec3 sprite, float nearest, vec2 ray) {
  vec2 toSprite = sprite.xy - uEye;
  float depth = dot(toSprite, uFacing);
  if (depth > nearest) return colour;
  int kind = int(sprite.z);
  int figure = kind == COIN ? COIN_FIGURE : (kind == ENEMY ? ENEMY_FIGURE : (kind == GHOST ? RING : DIAMOND));
  float radius = kind == COIN ? 0.065 : 0.14;
  // In pixels from its middle.
  vec2 at = (vAt * depth - vec2(dot(toSprite, rightOf(uFacing)), EYE_HEIGHT - 0.08 - radius)) / (uPixel * depth);
  float pixels = radius / (uPixel * depth);
  if (max(abs(at.x), abs(at.y)) > 1.6 * pixels + 2.0) return colour;
  vec3 own = kind == COIN ? uCoin : (kind == ENEMY ? uEnemy : (kind == GHOST ? uGhost : uGoalColour));
  vec4 drawn = figureAt(figure, at, pixels, pixels / 10.0, vec2(0), own * (1.0 - 0.14 * (at.x + at.y) / pixels), uOutline);
  return mix(colour, fogged(drawn.rgb, 0.6 * depth * length(ray)), drawn.a);
}

void main() {
  vec2 ray = uFacing + vAt.x * rightOf(uFacing);
  Hit hit = firstHit(ray);
  // How much of this pixel the wall covers, between its top and its foot.
  float inWall = min(vAt.y + (WALL_HEIGHT - EYE_HEIGHT) / hit.depth, EYE_HEIGHT / hit.depth - vAt.y);
  float cover = hit.depth > 1e3 ? 0.0 : clamp(inWall / uPixel + 0.5, 0.0, 1.0);
  vec3 colour = vec3(0);
  if (cover < 1.0) colour = vAt.y > 0.0 ? floorAlong(ray) : skyAlong(ray);
  if (cover > 0.0) colour = mix(colour, wallAt(hit, ray), cover);
  for (int i = 0; i < uSpriteCount; ++i) colour = withSprite(colour, uSprites[i], hit.depth, ray);
  oColour = vec4(colour, 1);
}
