// Opens the inspector, and loads it the first time.

import { byId } from "../shell/dom.js";
import { onDrawers } from "../shell/drawers.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Inspector } from "./inspector.js" */

/** It starts open in a window at least this wide. */
const ROOMY = 1360;
/** From this width it has a column of its own, as in layout.css. */
const BESIDE = 1080;

const isOpen = () => byId("inspector").classList.contains("open");
const open = () => isOpen() || byId("show-inspector").click();

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 * @returns {(lens: string | undefined) => void} Shows a tour's stop through its lens, if it has one.
 */
export function offerInspector(store, canvas) {
  /** A tour's lens needs the engine's inspector, though it may not need the panel. */
  let isLent = false;
  /** @type {Inspector | undefined} */
  let inspector;
  /** What was asked of it while it was loading. @type {((inspector: Inspector) => void)[]} */
  const waiting = [];

  const load = async () => {
    store.isLoadingPanel = true;
    const [script, part] = await Promise.allSettled([
      import("./inspector.js"),
      store.engine.parts.load("inspect"),
    ]);
    store.isLoadingPanel = false;
    const actions = waiting.splice(0);
    if (script.status === "rejected" || part.status === "rejected") {
      const message = "The inspector failed to load. Check your connection and reload.";
      return store.setProblem({ field: "", message }, "link");
    }
    inspector = script.value.setUp(store, canvas, isOpen);
    actions.forEach(use);
  };

  /** Brings it into step with its panel, and acts on it if it is then in use.
   * @param {(inspector: Inspector) => void} [action] */
  const use = (action = () => {}) => {
    const isWanted = isOpen() || isLent;
    inspector?.follow(isWanted);
    if (!isWanted) return;
    if (inspector) return action(inspector);
    if (waiting.push(action) === 1) load();
  };

  onDrawers(use);
  for (const [id, way] of Object.entries({ "line-back": -1, "line-forward": 1 })) {
    byId(id).addEventListener("click", () => {
      open();
      use((loaded) => loaded.stepLine(way));
    });
  }
  if (innerWidth >= ROOMY) open();
  return (lens) => {
    isLent = lens !== undefined && lens !== "run";
    // Where the panel would take the mazes' room, it opens only for a stop that is about its lists.
    if (lens === "run" || (isLent && innerWidth >= BESIDE)) open();
    use((loaded) => loaded.chooseLens(lens ?? "run"));
  };
}
