// The lab's charts, drawn by Observable Plot, which loads on first use.

import { assetUrl } from "../shell/assets.js";
import { make } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";

/** @import { NamedGroup, Statistic } from "../shell/lab-types.js" */

/** @import { Series } from "./series.js" */

/** @type {typeof import("@observablehq/plot")} */
export let Plot;

/** The length of a loop-erased walk grows as this power of the number of cells. */
export const UNIFORM_EXPONENT = 5 / 8;
const DASHED = { stroke: "var(--text)", strokeDasharray: "3 3" };

export async function loadPlot() {
  for (const file of ["d3.min.js", "plot.umd.min.js"]) {
    await new Promise((resolve, reject) => {
      const script = make("script", { src: assetUrl(`lib/${file}`) });
      Object.assign(script, { onload: resolve, onerror: reject });
      document.head.append(script);
    });
  }
  Plot = Reflect.get(window, "Plot");
}

/**
 * Plot puts a style element in each chart, which the page's policy forbids. lab.css stands in.
 * @param {import("@observablehq/plot").PlotOptions} options
 */
export function chartOf(options) {
  const chart = Plot.plot(options);
  chart.querySelector("style")?.remove();
  // It also names groups that have no role, which only confuses a screen reader.
  for (const group of chart.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  return chart;
}

/** As many as keep their labels apart on an axis so many pixels long. @param {number} length */
const ticksIn = (length) => Math.max(Math.min(Math.floor(length / 80), 5), 2);

/** @param {NamedGroup[]} groups */
const roomForNames = (groups) =>
  14 + 6.3 * Math.min(Math.max(...groups.map(({ name }) => name.length)), 22);

/**
 * A histogram for each generator, with links to its least and its most.
 * @param {NamedGroup[]} groups
 * @param {Statistic} statistic
 * @param {number} index
 * @param {number} width
 */
export function distributionPlot(groups, { name: title, isShare, theory }, index, width) {
  const unit = isShare ? "%" : "";
  const rows = groups.map(({ name, colour, statistics }) => ({
    name,
    colour,
    ...statistics[index],
  }));
  const bins = rows.flatMap(({ name, colour, from, width: step, counts }) =>
    counts.flatMap((count, bin) =>
      count === 0
        ? []
        : [
            {
              name,
              colour,
              x1: from + bin * step,
              x2: from + (bin + 1) * step,
              y: count / Math.max(...counts),
            },
          ],
    ),
  );
  const extremes = /** @type {const} */ (["least", "most"]).map((end) => {
    /** @param {(typeof rows)[number]} row */
    const label = (row) =>
      `${row.name}, ${end} ${title.toLowerCase()}: ${formatNumber(row[end].value)}${unit}. Open seed ${row[end].seed}`;
    return Plot.dot(rows, {
      fy: "name",
      x: (row) => row[end].value,
      y: 0.16,
      dx: end === "least" ? -9 : 9,
      r: 3.6,
      symbol: "triangle",
      rotate: end === "least" ? -90 : 90,
      fill: "currentColor",
      stroke: "transparent",
      strokeWidth: 10,
      href: (row) => row[end].link,
      title: label,
      ariaLabel: label,
    });
  });
  const theories =
    theory === undefined
      ? []
      : [
          Plot.ruleX([theory], DASHED),
          Plot.text([theory], {
            x: (x) => x,
            fy: () => rows[0].name,
            frameAnchor: "top",
            dy: -13,
            fill: "var(--text)",
            text: () => `uniform: ${theory.toFixed(2)}%`,
          }),
        ];
  return chartOf({
    width,
    height: 34 * groups.length + 56,
    marginLeft: roomForNames(groups),
    marginRight: 46,
    marginTop: 18,
    marginBottom: 38,
    x: {
      inset: 16,
      ticks: ticksIn(width - roomForNames(groups) - 46),
      label: isShare ? `${title}, as a share` : title,
      labelArrow: "none",
      tickFormat: (value) => formatNumber(value) + unit,
    },
    y: { axis: null, domain: [0, 1] },
    fy: { domain: groups.map(({ name }) => name), label: null, padding: 0.14 },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0], { stroke: "var(--border)" }),
      Plot.rectY(bins, {
        fy: "name",
        x1: "x1",
        x2: "x2",
        y: "y",
        fill: "colour",
        stroke: "colour",
        strokeWidth: 0.6,
      }),
      ...theories,
      ...extremes,
      Plot.text(rows, {
        fy: "name",
        frameAnchor: "right",
        dx: 44,
        dy: 8,
        fill: "var(--text)",
        text: ({ mean }) => mean.toFixed(mean < 100 ? 1 : 0) + unit,
      }),
    ],
  });
}

/**
 * A mean length against the number of cells, on logarithmic axes.
 * @param {NamedGroup[]} groups
 * @param {"solution" | "longest"} length
 * @param {boolean} hasTheory
 * @param {number} width
 */
export function growthPlot(groups, length, hasTheory, width) {
  const points = groups
    .flatMap(({ growth, ...group }) =>
      growth.map((point) => ({ ...group, cells: point.cells, moves: point[length] })),
    )
    .filter(({ moves }) => moves > 0)
    .sort((a, b) => a.cells - b.cells);
  const encoding = { x: "cells", y: "moves", z: "name" };
  const anchor = points.find(({ isUniform }) => isUniform) ?? points[0];
  const guide =
    hasTheory && anchor
      ? points.map(({ cells }) => ({
          cells,
          moves: anchor.moves * (cells / anchor.cells) ** UNIFORM_EXPONENT,
        }))
      : [];
  const axis = { type: /** @type {const} */ ("log"), grid: true, nice: false, inset: 10 };
  return chartOf({
    width,
    height: 270,
    marginLeft: 44,
    marginBottom: 36,
    x: { ...axis, label: "Cells", ticks: ticksIn(width - 64) },
    y: { ...axis, label: "Moves" },
    symbol: { type: "identity" },
    color: { type: "identity" },
    marks: [
      Plot.line(points, { ...encoding, stroke: "colour", strokeWidth: 2 }),
      Plot.line(guide, { x: "cells", y: "moves", ...DASHED, strokeWidth: 1 }),
      Plot.dot(points, {
        ...encoding,
        fill: "colour",
        symbol: "symbol",
        r: 4.5,
        title: ({ name, cells, moves }) =>
          `${name}: ${formatNumber(moves)} moves in ${formatNumber(cells)} cells`,
      }),
    ],
  });
}

/**
 * Each solver's mean, with its confidence interval, as one of an experiment's lists changes.
 * @param {(Series & import("../shell/lab-types.js").Estimate & { x: number, label: string, quits: string })[]} points
 * @param {{ list: import("./selection.js").List, axis: string, isLogarithmic: boolean, width: number }} about
 */
export function trendPlot(points, { list, axis, isLogarithmic, width }) {
  const sorted = points
    .filter(({ mean }) => mean > 0 || !isLogarithmic)
    .toSorted((a, b) => a.x - b.x);
  const labels = new Map(sorted.map(({ x, label }) => [x, list === "loops" ? `${x}%` : label]));
  const encoding = { x: "x", y: "mean", z: "name", stroke: "colour" };
  const most = Math.max(1, ...sorted.map(({ mean, margin }) => mean + (margin ?? 0)));
  return chartOf({
    width,
    height: 250,
    marginLeft: 48,
    marginTop: 24,
    marginBottom: 38,
    x: {
      type: list === "sizes" ? "log" : "linear",
      inset: 26,
      label: { sizes: "Size", loops: "Loops", terrain: null }[list],
      labelArrow: "none",
      ticks: [...labels.keys()],
      tickFormat: (x) => labels.get(x),
    },
    y: {
      ...(isLogarithmic ? { type: "log", inset: 8 } : { domain: [0, most] }),
      grid: true,
      label: axis,
    },
    symbol: { type: "identity" },
    color: { type: "identity" },
    marks: [
      Plot.ruleX(sorted, {
        x: "x",
        y1: ({ mean, margin }) => Math.max(mean - margin, isLogarithmic ? mean / 10 : 0),
        y2: ({ mean, margin }) => mean + margin,
        stroke: "colour",
      }),
      Plot.line(sorted, { ...encoding, strokeWidth: 2 }),
      Plot.dot(sorted, {
        ...encoding,
        fill: ({ colour, quits }) => (quits ? "var(--surface)" : colour),
        symbol: "symbol",
        r: 4,
        title: ({ name, label, mean, quits }) =>
          [`${name}, ${label}: ${formatNumber(mean)}`, quits].filter(Boolean).join("; "),
      }),
    ],
  });
}

/**
 * @param {NamedGroup} group
 * @param {number} columns
 */
export function heatPlot({ name, heat }, columns) {
  const squares = heat.flatMap((share, index) =>
    share === null ? [] : [{ x: index % columns, y: Math.floor(index / columns), share }],
  );
  const rows = heat.length / columns;
  return chartOf({
    width: 200,
    height: Math.min((200 * rows) / columns, 400),
    margin: 0,
    ariaLabel: `Where ${name}'s solutions run`,
    x: { axis: null, domain: [0, columns] },
    y: { axis: null, domain: [rows, 0] },
    color: { scheme: "magma", type: "sqrt", domain: [0, 1] },
    marks: [
      Plot.rect(squares, {
        x1: "x",
        x2: ({ x }) => x + 1,
        y1: "y",
        y2: ({ y }) => y + 1,
        fill: "share",
        shapeRendering: "crispEdges",
        title: ({ share }) => `On ${(100 * share).toFixed(1)}% of solutions`,
      }),
    ],
  });
}

/** The mark of a line. @param {Series} series */
export const symbolPlot = ({ colour, symbol }) =>
  chartOf({
    width: 16,
    height: 16,
    margin: 0,
    marks: [Plot.dot([0], { fill: colour, symbol, r: 5, frameAnchor: "middle", x: null, y: null })],
  });

/** The key to the heat maps' colours. */
export function heatLegend() {
  const edge = (/** @type {number} */ band) => (band / 5) ** 2;
  return chartOf({
    width: 260,
    height: 34,
    margin: 16,
    marginTop: 0,
    marginBottom: 22,
    x: { type: "sqrt", ticks: [0, 5, 25, 50, 100], tickFormat: (share) => `${share}%` },
    color: { scheme: "magma", type: "sqrt", domain: [0, 100] },
    marks: [
      Plot.rect([...Array(50).keys()], {
        x1: edge,
        x2: (band) => edge(band + 1),
        fill: edge,
        shapeRendering: "crispEdges",
      }),
    ],
  });
}
