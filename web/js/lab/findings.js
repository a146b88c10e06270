// Lays out an experiment's summary: the mazes, the solvers, growth and heat maps.

import { byId, make } from "../shell/dom.js";
import { counted } from "../shell/numbers.js";
import { nameOf } from "./form.js";
import { mazePlot } from "./maze-plots.js";
import { charts, figure, gallery, legend, section } from "./pieces.js";
import { distributionPlot, growthPlot, heatLegend, heatPlot, UNIFORM_EXPONENT } from "./plots.js";
import { conditionsOf, sizeName } from "./selection.js";
import { seriesOf } from "./series.js";
import { solverSections } from "./solvers.js";

/** @import { NamedGroup, Sample, Summary } from "../shell/lab-types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Fields } from "./selection.js" */

// In CSS pixels, as in lab.css.
const LEAST_CHART = 400;
const LEAST_NARROW_CHART = 300;
const CHART_GAP = 28;
const CARD_PADDING = 66;

/** The power of the cells that a solution grows as, from the least size to the most. @param {NamedGroup} group */
function powerOf({ growth }) {
  const sorted = growth.toSorted((one, other) => one.cells - other.cells);
  const [small, large] = [sorted[0], sorted[sorted.length - 1]];
  const power = Math.log(large.solution / small.solution) / Math.log(large.cells / small.cells);
  return Number.isFinite(power) ? `power ${power.toFixed(2)}` : "";
}

/**
 * @param {Fields} fields
 * @param {NamedGroup[]} groups
 * @param {Summary["statistics"]} statistics
 * @param {Sample[]} samples For each group.
 * @param {number} width
 */
function mazesSection(fields, groups, statistics, samples, width) {
  const about = `${counted(Math.min(...groups.map(({ mazes }) => mazes)), "maze")} each; ${conditionsOf(fields)}.`;
  // A statistic that is always nothing, as loops are in perfect mazes, has no shape to show.
  const distributions = statistics.flatMap((statistic, index) =>
    groups.every((group) => group.statistics[index].most.value === 0)
      ? []
      : [figure(statistic.name, about, distributionPlot(groups, statistic, index, width))],
  );
  const pictures = groups.map(({ name, colour }, index) => ({
    name,
    picture: make(
      "a",
      { href: samples[index].link, "aria-label": `Open this maze of ${name}` },
      mazePlot(samples[index], colour),
    ),
  }));
  return section(
    "What the mazes are like",
    "Each generator's spread, with its mean on the right. Lengths are in moves. Click a maze to open it, or an arrow to open the most extreme one.",
    figure(
      "A maze from each",
      `Seed 1, at ${sizeName(samples[0].size, fields.shape)}; ${conditionsOf(fields, "sizes")}.`,
      gallery(pictures),
    ),
    charts(...distributions),
  );
}

/**
 * @param {Fields} fields
 * @param {NamedGroup[]} groups
 * @param {boolean} hasTheory
 * @param {number} width
 */
const growthSection = (fields, groups, hasTheory, width) =>
  section(
    "Growth with size",
    `A straight line is a power law.${hasTheory ? ` In a uniform maze both lengths grow as the cells to the power ${UNIFORM_EXPONENT}, which is the dashed slope.` : ""}`,
    charts(
      figure(
        "Solution length against size",
        `${conditionsOf(fields, "sizes")}.`,
        growthPlot(groups, "solution", hasTheory, width),
        legend(groups.map((group) => ({ ...group, note: powerOf(group) }))),
      ),
      figure(
        "Longest path against size",
        `${conditionsOf(fields, "sizes")}.`,
        growthPlot(groups, "longest", hasTheory, width),
        legend(groups),
      ),
    ),
  );

/**
 * @param {Store} store
 * @param {Fields} fields
 * @param {Summary} summary
 * @param {(generator: number) => Sample} sampleOf
 * @param {(field: string, value: string) => void} select
 */
export function findingsOf(store, fields, summary, sampleOf, select) {
  const { generators, statistics, hasTheory, heatColumns, trends } = summary;
  if (generators.length === 0) return [];
  const order = fields.gen.split(",");
  const groups = generators.map((group) => ({
    ...group,
    ...seriesOf(nameOf(store, "gen", group.id), order.indexOf(group.id)),
    isUniform: store.algorithm("gen", group.id.split(":")[0]).guarantee === "uniform",
  }));
  const solvers = fields.solve
    .split(",")
    .filter(Boolean)
    .map((id, index) => seriesOf(nameOf(store, "solve", id), index));
  const room = byId("plots").clientWidth - CARD_PADDING + CHART_GAP;
  const [width, narrow] = [LEAST_CHART, LEAST_NARROW_CHART].map(
    (least) => room / Math.max(Math.floor(room / (least + CHART_GAP)), 1) - CHART_GAP,
  );

  const choices = order.map((value) =>
    make("option", { value }, `Mazes of ${nameOf(store, "gen", value)}`),
  );
  const pooled =
    order.length > 1 ? [make("option", { value: "" }, "Mazes of all the generators")] : [];
  const menu = make(
    "select",
    { id: "lab-show-gen", "aria-label": "The mazes that are plotted" },
    ...pooled,
    ...choices,
  );
  if (fields["show-gen"]) menu.value = fields["show-gen"];
  menu.hidden = order.length === 1;
  menu.addEventListener("change", () => {
    select("show-gen", menu.value);
    byId(menu.id).focus({ preventScroll: true });
  });

  return [
    mazesSection(
      fields,
      groups,
      statistics,
      groups.map(({ id }) => sampleOf(order.indexOf(id))),
      width,
    ),
    ...(solvers.length > 0
      ? solverSections({ fields, trends, groups, solvers, menu, width: narrow })
      : []),
    ...(fields.sizes.includes(",") ? [growthSection(fields, groups, hasTheory, width)] : []),
    section(
      "Where the solutions run",
      "",
      figure(
        "How often each part is on the shortest path",
        `${conditionsOf(fields)}.`,
        gallery(
          groups.map((group) => ({ name: group.name, picture: heatPlot(group, heatColumns) })),
        ),
        make("div", { class: "heat-key" }, heatLegend()),
      ),
    ),
  ];
}
