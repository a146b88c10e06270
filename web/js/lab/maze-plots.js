// The lab's pictures of mazes and their walls.

import { formatNumber } from "../shell/numbers.js";
import { chartOf, Plot } from "./plots.js";

/** @import { Fairness, Grid } from "../shell/lab-types.js" */

/** From seldom to often. The middle is grey, so that only what departs from it has colour. */
const DIVERGING = ["#2f6fe0", "#b9bec9", "#e8552f"];
const INK = "#1b2030";

/** @type {(lines: number[][], left?: number, top?: number) => { x: number, y: number, line: number }[]} */
const pointsOf = (lines, left = 0, top = 0) =>
  lines.flatMap((numbers, line) =>
    numbers.flatMap((x, at) =>
      at % 2 === 0 ? [{ x: left + x, y: top + numbers[at + 1], line }] : [],
    ),
  );

/** As one path, which is far lighter than one for each wall. @type {(lines: number[][], left?: number, top?: number) => number[][]} */
const joined = (lines, left = 0, top = 0) =>
  lines.flatMap((line) => [...pointsOf([line], left, top).map(({ x, y }) => [x, y]), [NaN, NaN]]);

/**
 * @param {number[]} extent
 * @param {number} width
 * @param {import("@observablehq/plot").PlotOptions} options
 */
const planeOf = ([across, down], width, options) =>
  chartOf({
    width,
    height: Math.min(Math.max(((width - 6) * down) / across, 4), 2 * width) + 6,
    margin: 3,
    x: { axis: null, domain: [0, Math.max(across, down / 2)] },
    y: { axis: null, domain: [down, 0] },
    ...options,
  });

/**
 * @param {Grid} maze
 * @param {string} colour
 */
export const mazePlot = ({ extent, border, walls }, colour) =>
  planeOf(extent, 200, {
    marks: [Plot.line(joined([...border, ...walls]), { stroke: colour, strokeWidth: 1.3 })],
  });

/** @param {number} mean How often a uniform generator leaves a wall open. */
const wallColours = (mean) => ({
  type: /** @type {const} */ ("linear"),
  // Most bias is slight, so the colours are full well before never and always.
  domain: [0, mean - 0.15, mean, mean + 0.15, 1].map((share) => Math.min(Math.max(share, 0), 1)),
  range: ["#173a8c", ...DIVERGING, "#9c1f1f"],
});

/**
 * @param {Grid} grid
 * @param {number[]} shares For each wall.
 * @param {number} mean
 * @param {string} name
 */
export const wallMap = ({ extent, border, walls }, shares, mean, name) =>
  planeOf(extent, 200, {
    ariaLabel: `How often ${name} leaves each wall open`,
    color: wallColours(mean),
    marks: [
      Plot.line(joined(border), { stroke: "currentColor", strokeWidth: 1 }),
      Plot.line(
        pointsOf(walls).map((point) => ({ ...point, share: shares[point.line] })),
        {
          x: "x",
          y: "y",
          z: "line",
          stroke: "share",
          strokeWidth: Math.min(60 / Math.max(...extent), 8),
          strokeLinecap: "butt",
          title: ({ share }) => `Open in ${(100 * share).toFixed(1)}% of mazes`,
        },
      ),
    ],
  });

/**
 * @param {import("@observablehq/plot").ScaleOptions} color
 * @param {number[]} ticks
 * @param {(tick: number) => string} tickFormat
 */
function keyOf(color, ticks, tickFormat) {
  const edge = (/** @type {number} */ band) => (ticks[ticks.length - 1] * band) / 60;
  return chartOf({
    width: 260,
    height: 34,
    margin: 20,
    marginTop: 0,
    marginBottom: 22,
    x: { ticks, tickFormat },
    color,
    marks: [
      Plot.rect([...Array(60).keys()], {
        x1: edge,
        x2: (band) => edge(band + 1),
        fill: (band) => edge(band + 0.5),
        shapeRendering: "crispEdges",
      }),
    ],
  });
}

/** @param {number} mean */
export const wallKey = (mean) =>
  keyOf(
    wallColours(mean),
    [0, 0.25, 0.5, 0.75, 1],
    (share) => ({ 0: "never", 1: "always" })[share] ?? `${100 * share}%`,
  );

/** By a maze's count over its fair share. They are pale, since its walls are drawn on them. */
const MADE_COLOURS = {
  type: /** @type {const} */ ("linear"),
  domain: [0, 1, 2],
  range: ["#6fa0f5", "#eceef2", "#f5825f"],
  clamp: true,
};

export const madeKey = () =>
  keyOf(MADE_COLOURS, [0, 1, 2], (times) => ["seldom", "its fair share", "twice that"][times]);

/**
 * Each possible maze, on a colour for how often it was made. One that never was is left faint.
 * @param {Grid & { mazes: number[] }} grid Each maze has a bit for each wall that is open.
 * @param {Fairness & { name: string }} study
 */
export function everyMazePlot({ extent, border, walls, mazes }, { name, made }) {
  const fair = made.reduce((sum, count) => sum + count) / made.length;
  const gap = 0.28 * Math.max(...extent);
  const [across, down] = extent.map((side) => side + gap);
  const columns = Math.round(Math.sqrt((4 / 3) * mazes.length * (down / across)));
  const places = mazes.map((open, index) => ({
    x: (index % columns) * across,
    y: Math.floor(index / columns) * down,
    count: made[index],
    lines: [...border, ...walls.filter((_, wall) => ((open >> wall) & 1) === 0)],
  }));
  /** @type {(isMade: boolean) => number[][]} */
  const wallsOf = (isMade) =>
    places
      .filter(({ count }) => count > 0 === isMade)
      .flatMap(({ lines, x, y }) => joined(lines, x + gap / 2, y + gap / 2));
  return planeOf([columns * across, Math.ceil(mazes.length / columns) * down], 420, {
    ariaLabel: `How often ${name} makes each maze`,
    color: MADE_COLOURS,
    marks: [
      Plot.rect(
        places.filter(({ count }) => count > 0),
        {
          x1: "x",
          x2: ({ x }) => x + across,
          y1: "y",
          y2: ({ y }) => y + down,
          inset: 0.5,
          fill: ({ count }) => count / fair,
          title: ({ count }) => `Made ${formatNumber(count)} times`,
        },
      ),
      Plot.line(wallsOf(true), { stroke: INK, strokeWidth: 1, pointerEvents: "none" }),
      Plot.line(wallsOf(false), { stroke: "currentColor", strokeWidth: 0.8, strokeOpacity: 0.35 }),
    ],
  });
}
