// What Watch's panes are called, and how each has fared.

import { codeIndexOf } from "./code/picks.js";
import { formatNumber } from "./numbers.js";

/** @import { Store } from "./store.js" */
/** @import { PaneStatus, Pick, Role } from "./types.js" */

/** @param {Pick[]} picks */
export const varies = (picks) => new Set(picks.map((pick) => JSON.stringify(pick))).size > 1;

/** @param {Store} store */
const nameOfGiven = ({ scene: { shape, drawing }, report }) =>
  shape !== "graph" ? "Drawing" : report.isStreets ? "Streets" : drawing ? "Graph" : "Romania";

/** With its unit, if it has one. @param {{ length: number | null, unit?: string }} pane */
export const lengthText = ({ length, unit }) =>
  unit ? `${formatNumber(Math.round(length ?? 0))}\u00a0${unit}` : formatNumber(length ?? 0);

/**
 * An algorithm's name, with the options that were changed.
 * @param {Store} store
 * @param {Role} role
 * @param {Pick} pick
 * @param {{ name: string }[]} [code] The list that it counts in.
 */
export function titleOf(store, role, { id, options }, code = store.scene.code) {
  const ownName = code?.[codeIndexOf({ id, options })]?.name ?? "Your code";
  if (id === "own") return ownName;
  const { drawn, problems } = store.catalogue;
  if (id === drawn.id)
    return (
      problems.find((problem) => problem.id === store.scene.problem)?.name ?? nameOfGiven(store)
    );
  const algorithm = store.algorithm(role, id);
  const changed = Object.entries(options)
    .filter(([name]) => name !== "n")
    .map(([name, value]) => {
      if (value === "own") return ownName;
      const { choices } = algorithm.options.find((option) => option.id === name) ?? {};
      // A choice that has a name of its own, as heuristics do, has it before a colon.
      const own = choices?.find((choice) => choice.id === value)?.name.match(/^(.+):/);
      return own?.[1] ?? `${name} ${value}`;
    });
  return algorithm.name + (changed.length > 0 ? ` (${changed.join(", ")})` : "");
}

/**
 * What tells a pane from the others.
 * @param {Store} store
 * @param {number} pane
 */
export function nameOfPane(store, pane) {
  const { gen, solve } = store.scene;
  if (solve[pane].id === store.catalogue.none.id) return titleOf(store, "gen", gen[pane]);
  const solver = titleOf(store, "solve", solve[pane]);
  return varies(gen) ? `${titleOf(store, "gen", gen[pane])}, then ${solver}` : solver;
}

/** However slight it is, it is not rounded to nothing. @param {number} excess */
export const excessText = (excess) =>
  `${formatNumber(excess < 0.01 ? Math.ceil(excess * 1000) / 10 : Math.round(excess * 100))}%`;

/** Only a path at any angle can be shorter than the best along the grid. @param {number} excess */
export const signedExcess = (excess) => `${excess > 0 ? "+" : "−"}${excessText(Math.abs(excess))}`;

/**
 * @param {PaneStatus} pane
 * @param {boolean} isRough Whether a path is measured by its cost.
 * @returns {[text: string, tone: "" | "solved" | "dearer" | "failed"]}
 */
export function verdictOf(
  { outcome, length, unit, excess, carved, solver, solveSteps, waiting },
  isRough,
) {
  if (waiting) return ["not run", ""];
  if (outcome === "failed") return ["Failed", "failed"];
  const path = `${isRough ? "cost" : "path"} ${lengthText({ length, unit })}`;
  if (outcome === "solved" && excess)
    return [`${path} (${signedExcess(excess)})`, excess > 0 ? "dearer" : "solved"];
  if (outcome === "solved") return [`Solved · ${path}`, "solved"];
  if (outcome) return [outcome === "no-path" ? "No path" : "Gave up", "failed"];
  if (!carved) return ["carving…", ""];
  if (solver === "none") return ["carved", ""];
  return [solveSteps > 0 ? "searching…" : "ready", ""];
}
