// How the solvers fare: on each generator's mazes, and as the size, the loops or the terrain changes.

import { make } from "../shell/dom.js";
import { formatNumber } from "../shell/numbers.js";
import { figure, legend, section, table } from "./pieces.js";
import { trendPlot } from "./plots.js";
import { conditionsOf, namesIn } from "./selection.js";

/** @import { Estimate, NamedGroup, SolverResult, Summary } from "../shell/lab-types.js" */
/** @import { Fields, List } from "./selection.js" */
/** @import { Series } from "./series.js" */

const ONE_PATH =
  "Without loops a maze has only one path, so every solver that finishes finds the best.";

const MEASURES = /** @type {const} */ ({
  cellsVisited: { title: "Cells visited", axis: "Cells" },
  peakFrontier: { title: "Peak frontier", axis: "Cells" },
  excess: { title: "Path excess", axis: "Over the best, %" },
});
const AGAINST = { sizes: "size", loops: "loops", terrain: "terrain" };
const COLUMNS = [
  "Solved",
  "Runs",
  "Cells visited",
  "±",
  "Peak frontier",
  "±",
  "Path excess, %",
  "±",
];

/** @type {(estimate: Estimate | null, unit?: string) => string} */
const inWords = (estimate, unit = "") =>
  estimate
    ? `${estimate.mean.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 })}${unit}${estimate.margin ? ` ± ${estimate.margin.toFixed(1)}` : ""}`
    : "–";

/** In the order of COLUMNS. @param {SolverResult} result */
const figuresOf = ({ runs, unsolved, cellsVisited, peakFrontier, excess }) => [
  runs - unsolved,
  runs,
  ...[cellsVisited, peakFrontier, excess].flatMap((one) =>
    [one?.mean, one?.margin].map((value) => value?.toFixed(2) ?? ""),
  ),
];

/** @type {(result: SolverResult, hasOnePath: boolean) => string} */
function pathInWords({ excess }, hasOnePath) {
  if (!excess) return "";
  if (hasOnePath) return "the only path";
  return excess.mean === 0
    ? "best path each time"
    : `path ${excess.mean > 0 ? "+" : ""}${inWords(excess, "%")}`;
}

/** @param {SolverResult} result */
const quitsInWords = ({ runs, unsolved }) =>
  unsolved > 0 ? `gave up on ${formatNumber(unsolved)} of ${formatNumber(runs)}` : "";

/**
 * @param {NamedGroup[]} groups
 * @param {Series[]} solvers
 */
function tableByGenerator(groups, solvers) {
  /** @type {(result: SolverResult, hasOnePath: boolean) => HTMLElement} */
  const cellOf = (result, hasOnePath) => {
    const cell = make(
      "td",
      {},
      make("b", {}, inWords(result.visited, "%")),
      make("span", { class: "note" }, pathInWords(result, hasOnePath)),
      make("span", { class: "note quits" }, quitsInWords(result)),
    );
    cell.style.setProperty("--share", String((result.visited?.mean ?? 0) / 100));
    return cell;
  };
  return table(
    ["Generator", ...solvers.map(({ name }) => name)],
    groups.map((group) => [
      group.name,
      ...group.solvers.map((result) => cellOf(result, group.hasOnePath)),
    ]),
    [
      ["Generator", "Solver", ...COLUMNS],
      ...groups.flatMap((group) =>
        group.solvers.map((result, index) => [
          group.name,
          solvers[index].name,
          ...figuresOf(result),
        ]),
      ),
    ],
  );
}

/**
 * @param {Fields} fields
 * @param {Summary["trends"]["sizes"]} points
 * @param {Series[]} solvers
 */
function tableBySize(fields, points, solvers) {
  const sizes = namesIn(fields, "sizes");
  const entries = solvers.flatMap(({ name }, index) =>
    points.map((point, at) => ({ name, size: sizes[at], point, result: point.solvers[index] })),
  );
  return table(
    ["Solver", "Size", "Solved", "Cells visited", "Peak frontier", "Path excess"],
    entries.map(({ name, size, point, result }) => {
      const { runs, unsolved, cellsVisited, peakFrontier, excess } = result;
      const texts = [
        size,
        `${formatNumber(runs - unsolved)} of ${formatNumber(runs)}`,
        inWords(cellsVisited),
        inWords(peakFrontier?.mean ? peakFrontier : null),
        point.hasOnePath && excess ? "the only path" : inWords(excess, "%"),
      ];
      return [
        name,
        ...texts.map((text, column) =>
          make("td", { class: column === 1 && unsolved > 0 ? "quits" : undefined }, text),
        ),
      ];
    }),
    [
      ["Solver", "Size", ...COLUMNS],
      ...entries.map(({ name, size, result }) => [name, size, ...figuresOf(result)]),
    ],
  );
}

/**
 * @param {object} about
 * @param {Fields} about.fields
 * @param {Summary["trends"]} about.trends
 * @param {NamedGroup[]} about.groups
 * @param {Series[]} about.solvers
 * @param {HTMLSelectElement} about.menu Chooses the generator whose mazes are plotted.
 * @param {number} about.width
 */
export function solverSections({ fields, trends, groups, solvers, menu, width }) {
  const mazes = menu.selectedOptions[0].text;
  /** @param {List} list */
  const plotsAgainst = (list) =>
    /** @type {(keyof typeof MEASURES)[]} */ (Object.keys(MEASURES)).map((measure) => {
      const names = namesIn(fields, list);
      const points = solvers.flatMap((series, index) =>
        trends[list].flatMap((point, at) => {
          const result = point.solvers[index];
          const estimate = result[measure];
          // Walkers and fillers keep no frontier.
          if (!estimate || (measure === "peakFrontier" && estimate.mean === 0)) return [];
          const x = list === "sizes" ? point.cells : Number(fields[list].split(",")[at]);
          return [{ ...series, ...estimate, x, label: names[at], quits: quitsInWords(result) }];
        }),
      );
      const notes = [
        `${mazes}; ${conditionsOf(fields, list)}. Means, with 95% intervals.`,
        points.some(({ quits }) => quits) && "A hollow mark leaves out runs that gave up.",
        measure === "excess" && trends[list].some(({ hasOnePath }) => hasOnePath) && ONE_PATH,
      ];
      const { title, axis } = MEASURES[measure];
      const plot = trendPlot(points, {
        list,
        axis,
        isLogarithmic: list === "sizes" && measure !== "excess",
        width,
      });
      return figure(
        `${title} against ${AGAINST[list]}`,
        notes.filter(Boolean).join(" "),
        plot,
        legend(solvers),
      );
    });
  const varied = /** @type {List[]} */ (Object.keys(AGAINST)).filter(
    (list) => trends[list].length > 1,
  );

  return [
    section(
      "How the solvers fare",
      `The share of cells visited, and how much more the path costs than the best (${conditionsOf(fields)}). Each is a mean with its 95% confidence interval. A run that gave up is counted apart, and is in no mean. ${groups.some(({ hasOnePath }) => hasOnePath) ? ONE_PATH : ""}`,
      tableByGenerator(groups, solvers),
    ),
    section(
      "Solvers, as the mazes change",
      `Means, with their 95% confidence intervals. The table has every size (${conditionsOf(fields, "sizes")}).`,
      menu,
      make("div", { class: "charts narrow" }, ...varied.flatMap(plotsAgainst)),
      tableBySize(fields, trends.sizes, solvers),
    ),
  ];
}
