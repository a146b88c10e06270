// What Check has found, in words and a table.

import { make } from "../shell/dom.js";
import { verdictOn } from "../shell/fairness.js";
import { counted, formatNumber } from "../shell/numbers.js";
import { failureText } from "./failures.js";

/** @import { GeneratorReport, HeuristicReport, Report, SolverReport } from "../shell/code/types.js" */

/** @type {(isGood: boolean, text: string) => HTMLElement} */
const headline = (isGood, text) => make("p", { class: isGood ? "good" : "field-error" }, text);
const note = (/** @type {string} */ text) => make("p", { class: "note" }, text);
const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;

/** @param {SolverReport} report */
function aboutSolver({ kinds, usesCosts, expanded }) {
  const mazes = kinds.reduce((sum, kind) => sum + kind.mazes, 0);
  const [own, blind, guided] = expanded.map((count) =>
    formatNumber(Math.round((10 * count) / mazes) / 10),
  );
  /** @type {(wrong: number, all: number, isExcused?: boolean) => HTMLElement} */
  const cell = (wrong, all, isExcused) =>
    wrong === 0
      ? make("td", {}, "all")
      : make("td", { class: isExcused ? "" : "wrong" }, `only ${all - wrong}`);
  const rows = kinds
    .filter((kind) => kind.mazes > 0)
    .map(({ name, isWeighted, invalid, missed, dearer, ...kind }) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, name),
        make("td", {}, String(kind.mazes)),
        cell(invalid, kind.mazes),
        cell(missed, kind.mazes),
        cell(dearer, kind.mazes, isWeighted && !usesCosts),
      ),
    );
  const headings = ["", "Mazes", "Valid", "Found", "Shortest"].map((name) =>
    name ? make("th", { scope: "col" }, name) : make("td"),
  );
  const isExcused = !usesCosts && kinds.some(({ isWeighted, dearer }) => isWeighted && dearer > 0);
  return [
    make(
      "table",
      { class: "figures" },
      make("thead", {}, make("tr", {}, ...headings)),
      make("tbody", {}, ...rows),
    ),
    note(
      `On average it expands ${own} cells. Breadth-first search expands ${blind}, and A* ${guided}.`,
    ),
    ...(isExcused
      ? [
          note(
            "It never calls maze.cost, so it is not blamed for dearer paths where moves differ in cost.",
          ),
        ]
      : []),
  ];
}

/** @param {GeneratorReport} report */
const aboutGenerator = ({ mazes, perfect, deadEnds, bias }) => [
  note(
    `${formatNumber(perfect)} of ${counted(mazes, "maze")} are perfect: every cell is joined to every other by just one way.`,
  ),
  ...(deadEnds
    ? [
        note(
          `${percent(deadEnds[0])} of their cells are dead ends, against ${percent(deadEnds[1])} in uniform mazes.`,
        ),
      ]
    : []),
  ...(bias ? [note(`At ${bias.size.replace("x", " × ")}: ${verdictOn(bias)}`)] : []),
];

/** @param {HeuristicReport} report */
function aboutHeuristic({ cells = 0, overestimates, inconsistent, example }) {
  if (overestimates + inconsistent === 0)
    return [
      headline(
        true,
        `On all ${formatNumber(cells)} cells of this maze, it is admissible and consistent.`,
      ),
    ];
  const first = example
    ? `It overestimates at ${formatNumber(overestimates)} of ${counted(cells, "cell")}, which are marked ×. At ${example.place} it guesses ${formatNumber(example.estimate)}, and the true cost is ${formatNumber(example.truth)}.`
    : "It never overestimates on this maze, but it is not consistent.";
  const second = `At ${counted(inconsistent, example ? "other cell" : "cell")}, marked –, it falls by more than a move costs.`;
  return [headline(false, first), ...(inconsistent > 0 ? [note(second)] : [])];
}

/** @param {Report} report */
export function reportOf(report) {
  const { failure } = report;
  const failed = failure ? [headline(false, failureText(failure))] : [];
  if (report.task === "heuristic") return failure ? failed : aboutHeuristic(report);
  return [
    ...(failure
      ? [...failed, note("That is on the small maze now on screen. ")]
      : [headline(true, "It passes.")]),
    ...(report.task === "solve" ? aboutSolver(report) : aboutGenerator(report)),
  ];
}
