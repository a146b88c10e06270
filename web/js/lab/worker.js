// Runs batches of an experiment's trials, on a module of its own.

import { ask, loadModule } from "../shell/engine.js";

const loading = loadModule();
let planned = "";

addEventListener(
  "message",
  async (/** @type {MessageEvent} */ { data: { link, first, count } }) => {
    try {
      const { lab } = await loading;
      if (link !== planned) ask(lab, "plan", { link });
      planned = link;
      const start = performance.now();
      const trials = ask(lab, "run", { first, count });
      postMessage({ first, trials, milliseconds: performance.now() - start });
    } catch (error) {
      // A rejection would not reach the page.
      reportError(error);
    }
  },
);
