// Users' own code in Watch: running it, and the ways into its editor.

import { needsConsent } from "../shell/code/consent.js";
import { codeIndexOf, codeOf } from "../shell/code/picks.js";
import { onFirstUse } from "../shell/first-use.js";
import { addMarkup } from "../shell/markup.js";
import { showFailures } from "./failures.js";
import { Runs } from "./runs.js";
import { EXERCISE, STARTERS } from "./starters.js";

/** @import { Code } from "../../clew.d.ts" */
/** @import { Task } from "../shell/code/types.js" */
/** @import { Store } from "../shell/store.js" */
/** @import { Pick, Role, Scene } from "../shell/types.js" */
/** @import { ItemOf } from "../shell/work/items.js" */

/**
 * A place in the scene's list for more code. Code that no other pane uses gives up its own.
 * @param {Scene} scene
 * @param {Pick | undefined} leaving
 * @param {Code} added
 */
function listWith({ gen, solve, code = [] }, leaving, added) {
  const used = [...gen, ...solve].filter((pick) => pick !== leaving).map(codeIndexOf);
  const free = [...code.keys()].find((index) => !used.includes(index)) ?? code.length;
  return { n: free + 1, code: code.toSpliced(free, 1, added) };
}

/**
 * @param {Store} store
 * @returns {Promise<import("../shell/types.js").OwnCode>}
 */
export async function setUp(store) {
  await Promise.all([addMarkup("own.html"), store.engine.parts.load("layers")]);
  store.engine.to("layers")("begin");
  const runs = new Runs(store);
  const loadPanel = onFirstUse(store, async () =>
    (await import("./panel.js")).setUpPanel(store, runs),
  );
  /** @type {(role: Role, pane: number, item?: ItemOf<"code">) => Promise<void>} */
  const edit = async (role, pane, item) => (await loadPanel())?.open(role, pane, item);
  showFailures(store, edit);

  /**
   * Panes that race on one maze change it together.
   * @param {Task} task
   * @param {number} pane It may be one past the last.
   * @param {Code} added
   * @param {Record<string, unknown>} [others] More changes.
   */
  const use = (task, pane, added, others) => {
    const { scene } = store;
    const role = task === "generate" ? "gen" : "solve";
    const { n, code } = listWith(scene, scene[role][pane], added);
    const guided =
      scene.solve[pane] &&
      store.algorithm("solve", scene.solve[pane].id).options.some(({ id }) => id === "heuristic");
    const solver = guided ? scene.solve[pane] : { id: "astar", options: {} };
    const pick =
      task === "heuristic"
        ? { ...solver, options: { ...solver.options, heuristic: "own", n } }
        : { id: "own", options: { n } };
    const panes = { gen: [...scene.gen], solve: [...scene.solve] };
    panes.gen[pane] ??= scene.gen[0];
    panes.solve[pane] ??= scene.solve[0];
    panes[role][pane] = pick;
    const isRace = store.report.oneMaze && scene.solve.length > 1;
    if (role === "gen" && isRace) panes.gen.fill(pick);
    const maze =
      role === "gen" && scene.problem
        ? store.engine.send("regrid", { shape: "square", tiles: false })
        : {};
    return store.edit(
      { ...maze, ...panes, code, sheet: undefined, ...others },
      role === "gen" ? "start" : "solving",
    );
  };

  /** Beside the others if there is room, so that it races them. */
  const freePane = () =>
    Math.min(store.scene.solve.length, store.catalogue.maxPanes - 1) -
    (store.report.hasSolver ? 0 : 1);

  return {
    edit,
    /**
     * Puts a starter in a pane, unless that runs such code already, and opens the editor.
     * @param {Task} task
     * @param {number} pane
     */
    async begin(task, pane) {
      const role = task === "generate" ? "gen" : "solve";
      const isOwn = store.scene[role][pane].id === "own" || task === "heuristic";
      const present = isOwn ? codeOf(store.scene, role, pane) : undefined;
      const { name, js } = STARTERS[task];
      if (
        (present && present.language !== "trace") ||
        use(task, pane, { name, language: "js", source: js })
      )
        await edit(role, pane);
    },
    /** A pane that has code already keeps it. @param {number} pane */
    async beginExercise(pane) {
      if (store.scene.solve[pane].id === "own" || use("solve", pane, EXERCISE))
        await edit("solve", pane);
    },
    /** @param {ItemOf<"code">} item From Your work. */
    async open(item) {
      const { task, language, source } = item.content;
      const role = task === "generate" ? "gen" : "solve";
      const sources = store.scene[role].map((_, pane) => codeOf(store.scene, role, pane)?.source);
      const written = sources.findIndex(
        (text) => text !== undefined && [source, item.content.ran].includes(text),
      );
      const own = written >= 0 ? written : sources.findIndex((text) => text !== undefined);
      const pane = own >= 0 ? own : role === "gen" ? 0 : freePane();
      // Its editor shows it, and Run is the click that Python waits for.
      if (needsConsent(store, { name: item.name, language, source })) runs.decline(source);
      if (use(task, pane, { name: item.name, language, source })) await edit(role, pane, item);
    },
    /** @type {(name: string, source: string) => void} */
    addTrace(name, source) {
      const old = store.scene.solve.findIndex(
        (_, pane) => codeOf(store.scene, "solve", pane)?.name === name,
      );
      if (
        use("solve", old >= 0 ? old : freePane(), { name, language: "trace", source }) &&
        !store.status.panes[0].carved
      )
        store.engine.send("skipForward");
    },
  };
}
