// The controls that describe the maze.

import { byId, find, make } from "./dom.js";

/** @import { Store } from "./store.js" */

/** @param {string} id */
const input = (id) => find(`#${id}`, HTMLInputElement);

/** @param {Store} store */
export function pickNewSeed(store) {
  const [entropy] = crypto.getRandomValues(new Uint32Array(1));
  store.edit({ seed: store.engine.send("suggestSeed", { entropy }) }, "start");
}

/**
 * Edits the scene, and gives up places chosen by hand if they no longer lie in the maze.
 * @param {Store} store
 * @param {Record<string, unknown>} changes
 */
function reshape(store, changes) {
  if (store.edit(changes, "start") || !["start", "goal"].includes(store.problem?.field ?? ""))
    return;
  store.edit({ ...changes, ends: undefined, start: undefined, goal: undefined }, "start");
}

/** @param {Store} store */
function setUpSize(store) {
  const [columns, rows] = [input("columns"), input("rows")];
  for (const field of [columns, rows]) {
    field.addEventListener("change", () =>
      reshape(store, { size: `${columns.value}x${rows.value}` }),
    );
  }
  store.onScene((scene) => {
    [columns.value, rows.value] = scene.size.split("x");
  });
}

/** @param {Store} store */
function setUpEnds(store) {
  const ends = find("#ends", HTMLSelectElement);
  const [start, goal] = [input("start"), input("goal")];
  ends.append(...store.catalogue.ends.map(({ id, name }) => make("option", { value: id }, name)));
  ends.addEventListener("change", () => {
    // Placing by hand begins from wherever they are now.
    const places = ends.value === "hand" ? store.status.panes[0] : { start: null, goal: null };
    store.edit({ ends: ends.value, start: places.start, goal: places.goal }, "here");
  });
  for (const field of [start, goal]) {
    field.addEventListener("change", () => store.edit({ [field.id]: field.value }, "here"));
  }
  store.onScene((scene) => {
    ends.value = scene.ends;
    byId("places").hidden = scene.ends !== "hand";
    start.value = scene.start ?? "";
    goal.value = scene.goal ?? "";
  });
}

/** @param {Store} store */
export function setUpSettings(store) {
  setUpSize(store);
  setUpEnds(store);

  const [seed, loops, visited] = [input("seed"), input("loops"), input("visited")];
  seed.addEventListener("change", () => store.edit({ seed: seed.value }, "start"));
  byId("new-seed").addEventListener("click", () => pickNewSeed(store));
  loops.addEventListener("input", () => store.edit({ loops: loops.value }, "here", "adjusting"));
  loops.addEventListener("change", () => store.edit({ loops: loops.value }, "here"));
  visited.addEventListener("change", () => store.edit({ visited: visited.checked }, "here"));

  store.onScene((scene) => {
    seed.value = scene.seed;
    loops.value = String(scene.loops);
    byId("loops-value").textContent = `${scene.loops}%`;
    visited.checked = scene.visited;
  });
}
