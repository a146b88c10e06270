// Lays out an experiment's summary: distributions, the solvers' table, growth and heat maps.

import { byId, make } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";
import { nameOf } from "./form.js";
import {
  distributionPlot,
  growthPlot,
  growthSymbol,
  heatLegend,
  heatPlot,
  UNIFORM_EXPONENT,
} from "./plots.js";

/** @import { Estimate, NamedGroup, Summary } from "../shell/lab-types.js" */
/** @import { Store } from "../shell/store.js" */

/** Told apart in both themes, and by most colour-blind eyes. Rows are named as well. */
const COLOURS = [
  "#2aa99b",
  "#e08a2e",
  "#8468e0",
  "#d2609f",
  "#3d8bff",
  "#9aa832",
  "#e0563c",
  "#45b8e6",
  "#a87a4a",
  "#8a93a8",
];

const SYMBOLS = ["circle", "square", "triangle", "diamond", "cross", "star", "wye"];

// In CSS pixels, as in lab.css.
const LEAST_CHART = 400;
const CHART_GAP = 28;
const CARD_PADDING = 66;

/** @type {(title: string, note: string, ...content: Element[]) => HTMLElement} */
const section = (title, note, ...content) =>
  make("section", {}, make("h2", {}, title), make("p", { class: "note" }, note), ...content);

/** @type {(caption: string, chart: Element) => HTMLElement} */
const figure = (caption, chart) => make("figure", {}, make("figcaption", {}, caption), chart);

/** @param {Estimate} estimate */
const percent = ({ mean, margin }) =>
  `${mean.toFixed(1)}%${margin === null ? "" : ` ± ${margin.toFixed(1)}`}`;

/**
 * @param {NamedGroup[]} groups
 * @param {string[]} solvers
 */
function solverTable(groups, solvers) {
  /** @param {NamedGroup["solvers"][number]} result */
  const cellOf = ({ visited, excess, unsolved }) => {
    const path = excess && (excess.mean === 0 ? "always shortest" : `path +${percent(excess)}`);
    const notes = [path, unsolved > 0 && `gave up on ${formatNumber(unsolved)}`].filter(Boolean);
    const cell = make(
      "td",
      {},
      make("b", {}, percent(visited)),
      make("span", { class: "note" }, notes.join(", ")),
    );
    cell.style.setProperty("--share", String(visited.mean / 100));
    return cell;
  };
  const head = make(
    "tr",
    {},
    ...["Generator", ...solvers].map((name) => make("th", { scope: "col" }, name)),
  );
  const rows = groups.map((group) =>
    make("tr", {}, make("th", { scope: "row" }, group.name), ...group.solvers.map(cellOf)),
  );
  return make(
    "div",
    { class: "scroller", tabindex: 0 },
    make("table", { class: "figures" }, make("thead", {}, head), make("tbody", {}, ...rows)),
  );
}

/** @param {NamedGroup[]} groups */
function growthLegend(groups) {
  const items = groups.map((group) => {
    const { name, growth } = group;
    const [small, large] = [Math.min, Math.max].map(
      (pick) =>
        growth.find(({ cells }) => cells === pick(...growth.map((point) => point.cells))) ??
        growth[0],
    );
    const power = Math.log(large.solution / small.solution) / Math.log(large.cells / small.cells);
    const swatch = make("span", { class: "swatch", "aria-hidden": true }, growthSymbol(group));
    return make(
      "li",
      {},
      swatch,
      name,
      make("span", { class: "note" }, Number.isFinite(power) ? `power ${power.toFixed(2)}` : ""),
    );
  });
  return make("ul", { class: "legend across" }, ...items);
}

/**
 * @param {Store} store
 * @param {Record<string, string>} fields
 * @param {Summary} summary
 */
export function showFindings(store, fields, { generators, statistics, hasTheory, heatColumns }) {
  const plots = byId("plots");
  if (generators.length === 0) return plots.replaceChildren();
  const order = fields.gen.split(",");
  const groups = generators.map((group) => ({
    ...group,
    name: nameOf(store, "gen", group.id),
    colour: COLOURS[order.indexOf(group.id) % COLOURS.length],
    symbol: SYMBOLS[order.indexOf(group.id) % SYMBOLS.length],
    isUniform: store.algorithm("gen", group.id.split(":")[0]).guarantee === "uniform",
  }));
  const solvers = fields.solve
    .split(",")
    .filter(Boolean)
    .map((id) => nameOf(store, "solve", id));
  const room = plots.clientWidth - CARD_PADDING + CHART_GAP;
  const width = room / Math.max(Math.floor(room / (LEAST_CHART + CHART_GAP)), 1) - CHART_GAP;

  // A statistic that is always nothing, as loops are in perfect mazes, has no shape to show.
  const distributions = statistics.flatMap((statistic, index) =>
    groups.every((group) => group.statistics[index].most.value === 0)
      ? []
      : [figure(statistic.name, distributionPlot(groups, statistic, index, width))],
  );
  const sections = [
    section(
      "What the mazes are like",
      "Each generator's spread, with its mean on the right. Shares are of all cells, and lengths are in moves. Click an arrow to open the most extreme maze.",
      make("div", { class: "charts" }, ...distributions),
    ),
    solvers.length > 0 &&
      section(
        "How the solvers fare",
        "The share of cells visited, and how much more the path costs than the best. Each is a mean with its 95% confidence interval.",
        solverTable(groups, solvers),
      ),
    fields.sizes.includes(",") &&
      section(
        "Growth with size",
        `A straight line is a power law; the solution's power is beside each name.${hasTheory ? ` In a uniform maze both lengths grow as the cells to the power ${UNIFORM_EXPONENT}, which is the dashed slope.` : ""}`,
        growthLegend(groups),
        make(
          "div",
          { class: "charts" },
          figure("Solution length", growthPlot(groups, "solution", hasTheory, width)),
          figure("Longest path", growthPlot(groups, "longest", hasTheory, width)),
        ),
      ),
    section(
      "Where the solutions run",
      "How often a cell in each part of the maze lies on the shortest path.",
      make(
        "div",
        { class: "charts maps" },
        ...groups.map((group) => figure(group.name, heatPlot(group, heatColumns))),
      ),
      make("div", { class: "heat-key" }, heatLegend()),
    ),
  ];
  plots.replaceChildren(...sections.filter((one) => one !== false));
}
