// Runs batches of an experiment's trials, on a module of its own.

import { loadForWorker } from "../shell/module.js";

const loading = loadForWorker("lab");
let planned = "";

addEventListener(
  "message",
  async (/** @type {MessageEvent} */ { data: { link, first, count } }) => {
    try {
      const send = await loading;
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
