// The code that draws in 3D, and any shape but the five regular ones, loads on first use.

import { onFirstUse } from "./first-use.js";

/**
 * @param {import("./store.js").Store} store
 * @returns {() => Promise<unknown>} Loads it.
 */
export function offerMeshes(store) {
  const load = onFirstUse(store, async () => {
    await store.engine.parts.load("mesh");
    store.engine.to("mesh")("begin");
    return true;
  });
  store.onScene(() => store.report.needsMesh && load());
  return load;
}
