// What a scene's layers and its lens need from the page.

import { onCanvasClick } from "../shell/canvas.js";
import { shownTab } from "../shell/dom.js";
import { onFirstUse } from "../shell/first-use.js";
import { updateOverlay } from "../shell/overlay.js";

/**
 * @param {import("../shell/store.js").Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function setUpLayers(store, canvas) {
  const { engine } = store;
  const load = onFirstUse(store, async () => {
    await engine.parts.load("inspect");
    engine.to("inspect")("drawLayers");
  });
  store.onScene(({ layers, lens }) => (layers || lens === "tree") && load());
  store.onLabels = (labels) => updateOverlay({ labels });

  onCanvasClick(canvas, ([x, y]) => {
    if (shownTab() !== "watch" || store.scene.lens !== "flood" || store.status.playing) return;
    const flood = engine.send("placeAt", { x, y });
    if (flood) store.edit({ flood }, "here");
  });
}
