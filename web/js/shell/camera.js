// Zooming whichever tab is on the canvas.

import { shownViewer } from "./dom.js";

/** @import { Shortcut } from "./keys.js" */
/** @import { Store } from "./store.js" */

const ZOOM_STEP = 1.5;

/** There is none while the tab is being loaded. @param {{ engine: Store["engine"] }} store */
function toViewer({ engine }) {
  const viewer = shownViewer();
  return viewer === "watch" || engine.parts.has(viewer) ? engine.to(viewer) : undefined;
}

/** @type {(store: Store, way: number) => void} */
export const zoom = (store, way) => toViewer(store)?.("zoom", { factor: ZOOM_STEP ** way });

/** @param {{ engine: Store["engine"] }} store */
export const fit = (store) => toViewer(store)?.("fit");

/**
 * @param {Store} store
 * @returns {Shortcut[]}
 */
export const zoomShortcuts = (store) => [
  {
    caps: ["+", "−"],
    does: "Zoom in or out",
    keys: { "+": () => zoom(store, 1), "=": () => zoom(store, 1), "-": () => zoom(store, -1) },
  },
  { caps: ["F"], does: "Fit it to the pane", keys: { f: () => fit(store) } },
];

/** SDL reads these keys itself. @type {Shortcut} */
export const PAN_SHORTCUT = { caps: ["W", "A", "S", "D"], does: "Pan, or in 3D turn", keys: {} };
