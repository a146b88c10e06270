// What a choice in the maze menu does to the scene.

import { varies } from "../shell/titles.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Pick } from "../shell/types.js" */

/**
 * @param {Store} store
 * @param {string} problem
 * @param {Record<string, unknown>} [others] More changes.
 */
export function chooseProblem(store, problem, others) {
  const { solve, diagonal } = store.engine.send("regrid", { shape: "tile", tiles: false });
  // The size and the style were chosen for a maze, and carry over only from another problem.
  const look = store.scene.problem ? [] : ["size", "style", "thickness"];
  const dropped = [
    ...look,
    ..."shape wrap floors weave solid gen drawing tiles loops terrain ends start goal together sheet".split(
      " ",
    ),
  ];
  const defaults = Object.fromEntries(dropped.map((field) => [field, undefined]));
  // A problem is there to be solved.
  const solvers = store.report.hasSolver ? solve : undefined;
  store.edit({ ...defaults, problem, solve: solvers, diagonal, ...others }, "start");
}

/**
 * Panes that race on one maze change it together.
 * @param {Store} store
 * @param {number} pane
 * @param {Pick} pick
 */
export function chooseGenerator(store, pane, pick) {
  const { gen, problem } = store.scene;
  const [shape] = store.algorithm("gen", pick.id).shapes;
  const isRace = store.report.oneMaze && (problem || varies(store.scene.solve));
  store.edit(
    {
      ...(problem ? store.engine.send("regrid", { shape, tiles: false }) : {}),
      gen: isRace ? gen.map(() => pick) : gen.with(pane, pick),
    },
    "start",
  );
}
