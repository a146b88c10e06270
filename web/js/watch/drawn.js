// What the settings show while the scene has a drawing.

import { byId, find, input } from "../shell/dom.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Tabs } from "../shell/tabs.js" */

/**
 * @param {Store} store
 * @param {Tabs} tabs
 */
export function setUpDrawn(store, tabs) {
  byId("edit-drawing").addEventListener("click", () => tabs.send("draw", { scene: store.scene }));
  byId("drop-drawing").addEventListener("click", () => {
    const gen = store.scene.gen.filter(({ id }) => id !== store.catalogue.drawn.id);
    const whole = gen.length === store.scene.gen.length;
    const changes = {
      drawing: undefined,
      ...(store.scene.shape === "graph" && {
        shape: undefined,
        size: undefined,
        solve: store.engine.send("regrid", { shape: "square", tiles: false }).solve,
      }),
      gen: whole ? gen : undefined,
      ends: undefined,
      start: undefined,
      goal: undefined,
    };
    // A drawing can be smaller than any generator needs.
    if (!store.edit(changes, "start")) store.edit({ ...changes, size: undefined }, "start");
  });

  store.onScene(({ drawing, gen, shape }) => {
    const isGraph = shape === "graph";
    const asDrawn = gen.some(({ id }) => id === store.catalogue.drawn.id);
    byId("drawn").hidden = !drawing;
    find("#drawn .note", HTMLElement).textContent = isGraph
      ? "This graph was opened, which fixes its shape and size."
      : `${asDrawn ? "This maze was drawn or opened" : "It is carved inside a drawing"}, which fixes its shape and size.`;
    for (const control of [input("columns"), input("rows"), find("#shape", HTMLButtonElement)]) {
      control.disabled = Boolean(drawing) || (isGraph && control.id !== "shape");
    }
    byId("edit-drawing").hidden = isGraph;
    input("terrain").disabled = isGraph;
    input("loops").disabled = isGraph && store.report.drawn;
  });
}
