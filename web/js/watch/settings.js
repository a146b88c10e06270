// The controls that describe the maze.

import { byId, find, input, make } from "../shell/dom.js";
import { onFirstUse } from "../shell/first-use.js";
import { bindSlider, bindSwitch } from "./bind.js";

/** @import { Store } from "../shell/store.js" */

/** @param {Store} store */
export function pickNewSeed(store) {
  store.edit({ seed: store.suggestSeed() }, "start");
}

/** @param {Store} store */
function setUpEnds(store) {
  const ends = find("#ends", HTMLSelectElement);
  const [start, goal] = [input("start"), input("goal")];
  let shown = "";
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
    ends.options[0].text = scene.problem
      ? "Left and right"
      : scene.shape === "graph"
        ? "The graph's own"
        : store.catalogue.ends[0].name;
    byId("places").hidden = scene.ends !== "hand";
    start.value = scene.start ?? "";
    goal.value = scene.goal ?? "";
    shown = "";
  });
  // A place that is not floor gives way to the nearest that is, so the markers have the last word.
  store.onStatus(({ panes: [pane], seeking }) => {
    const places = [pane.start ?? "", pane.goal ?? ""];
    if (seeking || !pane.carved || store.problem || String(places) === shown) return;
    shown = String(places);
    [start.value, goal.value] = places;
  });
}

/** @param {Store} store */
function setUpConventions(store) {
  const menu = find("#conventions", HTMLSelectElement);
  menu.append(
    ...store.catalogue.conventions.map(({ id, name }) => make("option", { value: id }, name)),
  );
  menu.addEventListener("change", () =>
    store.edit({ conventions: menu.value || undefined }, "here"),
  );
  store.onScene(({ conventions = "" }) => (menu.value = conventions));
}

/** @param {Store} store */
export function setUpSettings(store) {
  setUpEnds(store);
  setUpConventions(store);

  const [seed, loops] = [input("seed"), input("loops")];
  seed.addEventListener("change", () => store.edit({ seed: seed.value }, "start"));
  byId("new-seed").addEventListener("click", () => pickNewSeed(store));
  const seedSearch = onFirstUse(store, () => import("./seed-search.js"));
  byId("difficulty").addEventListener("submit", async () => (await seedSearch())?.findSeed(store));
  bindSlider(store, loops);
  bindSwitch(store, "terrain");

  store.onScene((scene) => {
    seed.value = scene.seed;
    loops.value = String(scene.loops);
    byId("loops-value").textContent = `${scene.loops}%`;
  });
}
