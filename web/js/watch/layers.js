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
    await engine.parts.load("layers");
    engine.to("layers")("begin");
  });
  store.onScene(
    ({ layers, lens }) => (layers || lens === "tree" || store.report.needsLinework) && load(),
  );
  // A load that failed would otherwise be tried again in every frame.
  let wantedNumbers = false;
  store.onStatus(({ wantsNumbers }) => {
    if (wantsNumbers && !wantedNumbers) load();
    wantedNumbers = wantsNumbers;
  });
  store.onLabels = (labels) => updateOverlay({ labels });

  // On streets, clicks place the start and the goal by turns.
  let placesGoal = false;
  onCanvasClick(canvas, ([x, y]) => {
    const floods = store.scene.lens === "flood" && !store.status.playing;
    const place =
      shownTab() === "watch" &&
      (floods || store.report.isStreets) &&
      engine.send("placeAt", { x, y });
    if (!place) return;
    if (floods) return void store.edit({ flood: place }, "here");
    const { start, goal } = store.status.panes[0];
    store.edit(
      { ends: "hand", ...(placesGoal ? { start, goal: place } : { start: place, goal }) },
      "start",
    );
    if (!placesGoal) engine.send("pause");
    placesGoal = !placesGoal;
  });
}
