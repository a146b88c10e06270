// Opens the inspector, and loads it the first time.

import { byId } from "../shell/dom.js";
import { onDrawers } from "../shell/drawers.js";
import { onFirstUse, withPart } from "../shell/first-use.js";

/** @import { Store } from "../shell/store.js" */
/** @import { Inspector } from "./inspector.js" */

/** It starts open in a window at least this wide. */
const ROOMY = 1360;

const isOpen = () => byId("inspector").classList.contains("open");
const open = () => isOpen() || byId("show-inspector").click();

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function offerInspector(store, canvas) {
  /** @type {Inspector | undefined} */
  let inspector;
  const load = onFirstUse(store, async () => {
    const { setUp } = await withPart(store, "inspect", import("./inspector.js"));
    inspector = setUp(store, canvas, isOpen);
    inspector.follow();
  });

  onDrawers(() => (inspector ? inspector.follow() : isOpen() && load()));
  for (const [id, way] of Object.entries({ "line-back": -1, "line-forward": 1 })) {
    byId(id).addEventListener("click", async () => {
      open();
      await load();
      if (isOpen()) inspector?.stepLine(way);
    });
  }
  if (innerWidth >= ROOMY) open();
}
