// Colours that meet on the canvas stay apart for the three kinds of dichromat.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** On linear RGB, at full severity: Machado, Oliveira and Fernandes, IEEE TVCG 15(6), 2009. */
const SIGHTS = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
/** From linear sRGB to XYZ, scaled so that white is 1, 1, 1. */
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

/** In CIELAB. About 2 can just be seen. */
const LEAST_DIFFERENCE = 12;

const VISITED = ["early", "middle", "late"];
const FILLS = [
  ...VISITED,
  "active",
  "active-end",
  "rival",
  "rival-end",
  "water",
  "water-end",
  "abandoned",
];
/** Each colour, and those that it is seen on or must be told from. */
const MEETINGS = {
  wall: ["floor", ...FILLS],
  floor: [...FILLS, "frontier", "noticed", "arrow"],
  path: ["floor", ...FILLS],
  trail: ["floor", ...FILLS],
  head: ["floor", ...FILLS],
  frontier: [...VISITED, "arrow"],
  start: ["goal"],
  early: ["late", "noticed", "rival-end"],
};

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, value, i) => sum + value * vector[i], 0));

function labOf(hex, sight) {
  const linear = [...Buffer.from(hex, "hex")]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = times(sight, linear).map((value) => Math.min(Math.max(value, 0), 1));
  const [x, y, z] = times(TO_XYZ, seen).map((value) =>
    value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const [dark, light] = readFileSync(new URL("../../web/css/theme.css", import.meta.url), "utf8")
  .split("@media")
  .map((css) =>
    Object.fromEntries([...css.matchAll(/--maze-([\w-]+): #(\w+)/g)].map(([, ...pair]) => pair)),
  );

for (const [theme, colours] of Object.entries({ dark, light })) {
  test(`the ${theme} palette holds up under colour blindness`, () => {
    const close = Object.entries(SIGHTS).flatMap(([name, sight]) =>
      Object.entries(MEETINGS).flatMap(([one, others]) =>
        others.flatMap((other) => {
          const [a, b] = [one, other].map((colour) => labOf(colours[colour], sight));
          const difference = Math.hypot(...a.map((value, i) => value - b[i]));
          return difference >= LEAST_DIFFERENCE
            ? []
            : [`${name}: ${one} and ${other}, ${difference.toFixed(1)}`];
        }),
      ),
    );
    assert.deepEqual(close, []);
  });
}
