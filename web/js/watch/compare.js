// The controls that choose which panes there are.

import { byId, find, input } from "../shell/dom.js";
import { varies } from "../shell/titles.js";
import { chooseProblem } from "./maze-choice.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Algorithm, Pick, Role } from "../shell/types.js" */

const PANES_IN_A_COMPARISON = 4;

/** These differ most in what they do, so they join a comparison first. */
const CONTRASTING = {
  gen: ["backtracker", "prim-frontier", "binary-tree", "wilson", "blobby-division"],
  solve: ["astar", "dijkstra", "greedy", "dfs"],
};

/** @param {{ id: string }} algorithm */
const pickOf = ({ id }) => ({ id, options: {} });

/**
 * The algorithms that could join a comparison, with those that would add most contrast first.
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
  const usable = store.catalogue[role === "gen" ? "generators" : "solvers"].filter(
    (algorithm) => suits(algorithm) && !present.some(({ id }) => id === algorithm.id),
  );
  const chosen = CONTRASTING[role].flatMap((wanted) => usable.filter(({ id }) => id === wanted));
  const contrasting = usable.filter(({ family }) => !families.has(family) && families.add(family));
  return [...new Set([...chosen, ...contrasting, ...usable])].map(pickOf);
}

/**
 * @param {Store} store
 * @param {Role} role
 * @param {Pick[]} present
 */
const filledUp = (store, role, present) =>
  [...present, ...candidates(store, role, present)].slice(0, PANES_IN_A_COMPARISON);

/** The first pane's solver, if it has one. @param {Store} store */
const firstSolver = ({ scene, catalogue }) =>
  scene.solve.slice(0, 1).filter(({ id }) => id !== catalogue.none.id);

/** The changes that leave a comparison of carvers. */
const NO_CARVERS = { together: undefined, sheet: undefined };

/**
 * @param {Store} store
 * @param {Pick[]} gen
 * @param {Record<string, unknown>} [others] More changes.
 */
export function showCarvers(store, gen, others) {
  const solve = [pickOf(store.catalogue.none)];
  const together = gen.length > 1;
  store.edit({ sheet: undefined, layers: undefined, ...others, gen, solve, together }, "start");
}

/** @param {Store} store */
function compareCarvers(store) {
  const { problem, gen } = store.scene;
  const carvers = gen.filter(
    ({ id }) => store.scene.shape !== "graph" || id !== store.catalogue.drawn.id,
  );
  if (!problem) return showCarvers(store, filledUp(store, "gen", carvers.slice(0, 1)));
  // A ready-made problem has no carver, so it gives way to the usual maze.
  const maze = store.engine.send("regrid", { shape: "square", tiles: false });
  showCarvers(store, filledUp(store, "gen", []), maze);
}

/** @param {Store} store */
function compareSolvers(store) {
  const solve = filledUp(store, "solve", firstSolver(store));
  // With one way through, solvers look alike. So unless the maze was chosen, a trap takes its place.
  if (store.report.link === store.firstLink) return chooseProblem(store, "trap", { solve });
  store.edit({ ...NO_CARVERS, gen: store.scene.gen.slice(0, 1), solve }, "solving");
}

/** @param {Store} store */
function addPane(store) {
  const { gen, solve } = store.scene;
  const role = (varies(gen) && !varies(solve)) || !store.report.hasSolver ? "gen" : "solve";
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
  const together = input("together");
  const actions = {
    "compare-one"() {
      const solve = filledUp(store, "solve", firstSolver(store)).slice(0, 1);
      store.edit({ ...NO_CARVERS, gen: store.scene.gen.slice(0, 1), solve }, "here");
    },
    "compare-gen": () => compareCarvers(store),
    "compare-solve": () => compareSolvers(store),
    "compare-all"() {
      const all = store.catalogue.generators.filter((one) => store.suits("gen", one));
      showCarvers(store, all.map(pickOf), { sheet: true });
    },
    "add-pane": () => addPane(store),
  };
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener("click", () => byId(id).ariaPressed === "true" || action());
  together.addEventListener("change", () => store.edit({ together: together.checked }, "start"));

  store.onScene(({ gen, solve, sheet = false, ...scene }) => {
    byId("compare-one").ariaPressed = String(gen.length === 1);
    byId("compare-gen").ariaPressed = String(varies(gen) && !varies(solve) && !sheet);
    byId("compare-solve").ariaPressed = String(varies(solve) && !varies(gen));
    byId("compare-all").ariaPressed = String(sheet);
    byId("carver-choices").hidden = !varies(gen);
    together.checked = scene.together ?? false;
    add.hidden = gen.length === 1 || sheet;
    add.disabled = gen.length >= store.catalogue.maxPanes;
    add.title = add.disabled ? `A scene has at most ${store.catalogue.maxPanes} panes` : "";
  });
}
