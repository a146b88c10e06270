// Loads all that is for users' own code, when a scene first has some or someone asks to write it.

import { onFirstUse, withPart } from "../shell/first-use.js";

/** @param {import("../shell/store.js").Store} store */
export function offerOwnCode(store) {
  let isLoaded = false;
  store.own = onFirstUse(store, async () => {
    const own = await (await withPart(store, "own", import("./own.js"))).setUp(store);
    isLoaded = true;
    return own;
  });
  store.onScene(async ({ code }) => {
    if (!code || isLoaded) return;
    store.engine.send("hold", { held: true });
    if (!(await store.own())) store.engine.send("hold", { held: false });
  });
}
