// Runs batches of an experiment's trials, on a module of its own.

import { loadModule, sender } from "../shell/module.js";

const loading = loadModule("engine");
let planned = "";

addEventListener(
  "message",
  async (/** @type {MessageEvent} */ { data: { link, first, count } }) => {
    try {
      const send = sender(await loading, "lab");
      if (link !== planned) send("plan", { link });
      planned = link;
      const start = performance.now();
      const trials = send("run", { first, count });
      postMessage({ first, trials, milliseconds: performance.now() - start });
    } catch (error) {
      // A rejection would not reach the page.
      reportError(error);
    }
  },
);
