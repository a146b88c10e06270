// The controls that choose which panes there are.

import { byId, find } from "../shell/dom.js";
import { varies } from "../shell/titles.js";
import { chooseProblem } from "./maze-choice.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Algorithm, Pick, Role } from "../shell/types.js" */

const PANES_IN_A_COMPARISON = 4;

/** These differ in what they visit and in the path that they find, so they join a race first. */
const CONTRASTING = ["astar", "dijkstra", "greedy", "dfs"];

/**
 * The algorithms that could join a comparison: first one of each family not yet in it, for contrast.
 * @param {Store} store
 * @param {Role} role
 * @param {Pick[]} present
 * @returns {Pick[]}
 */
function candidates(store, role, present) {
  const families = new Set(present.map(({ id }) => store.algorithm(role, id).family));
  /** @param {Algorithm} algorithm */
  const suits = (algorithm) =>
    role === "gen" && store.scene.problem
      ? algorithm.shapes.includes("square")
      : store.suits(role, algorithm);
  const usable = store
    .algorithms(role)
    .filter((algorithm) => suits(algorithm) && !present.some(({ id }) => id === algorithm.id));
  const chosen = CONTRASTING.flatMap((wanted) => usable.filter(({ id }) => id === wanted));
  const contrasting = usable.filter(({ family }) => !families.has(family) && families.add(family));
  return [...new Set([...chosen, ...contrasting, ...usable])].map(({ id }) => ({
    id,
    options: {},
  }));
}

/**
 * @param {Store} store
 * @param {Role} role
 */
function compare(store, role) {
  if (byId(`compare-${role}`).ariaPressed === "true") return;
  // A ready-made problem has no carver, so it gives way to the usual maze.
  const { problem } = store.scene;
  const maze =
    role === "gen" && problem ? store.engine.send("regrid", { shape: "square", tiles: false }) : {};
  const { gen, solve } = { ...store.scene, ...maze };
  const [first] = role === "gen" ? gen : solve;
  const picks = [first, ...candidates(store, role, [first])].slice(0, PANES_IN_A_COMPARISON);
  // With one way through, solvers look alike. So unless the maze was chosen, a trap takes its place.
  if (role === "solve" && store.report.link === store.firstLink)
    return chooseProblem(store, "trap", { solve: picks });
  store.edit(
    { ...maze, gen: [gen[0]], solve: [solve[0]], [role]: picks },
    role === "gen" ? "start" : "solving",
  );
}

/** @param {Store} store */
function addPane(store) {
  const { gen, solve } = store.scene;
  const role = varies(gen) && !varies(solve) ? "gen" : "solve";
  const picks = store.scene[role];
  const [next = picks.at(-1)] = candidates(store, role, picks);
  const panes = {
    gen: [...gen, gen.at(-1)],
    solve: [...solve, solve.at(-1)],
    [role]: [...picks, next],
  };
  store.edit(panes, role === "gen" ? "start" : "solving");
}

/** @param {Store} store */
export function setUpCompare(store) {
  const add = find("#add-pane", HTMLButtonElement);
  byId("compare-one").addEventListener("click", () => {
    store.edit({ gen: store.scene.gen.slice(0, 1), solve: store.scene.solve.slice(0, 1) }, "here");
  });
  byId("compare-gen").addEventListener("click", () => compare(store, "gen"));
  byId("compare-solve").addEventListener("click", () => compare(store, "solve"));
  add.addEventListener("click", () => addPane(store));

  store.onScene(({ gen, solve }) => {
    byId("compare-one").ariaPressed = String(gen.length === 1);
    byId("compare-gen").ariaPressed = String(varies(gen) && !varies(solve));
    byId("compare-solve").ariaPressed = String(varies(solve) && !varies(gen));
    add.hidden = gen.length === 1;
    add.disabled = gen.length >= store.catalogue.maxPanes;
    add.title = add.disabled ? `A scene has at most ${store.catalogue.maxPanes} panes` : "";
  });
}
