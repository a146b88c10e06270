// Runs batches of an experiment's trials, on a module of its own.

import { loadForWorker } from "../shell/module.js";

/** @import { Recording } from "../shell/code/sandbox.js" */

const loading = loadForWorker("lab");
let planned = "";

/** Takes what the page's sandbox has made of a job. @type {(recording: Recording) => void} */
let onRecording = () => {};

addEventListener(
  "message",
  async (/** @type {MessageEvent} */ { data: { link, first, count, recording } }) => {
    if (recording) return onRecording(recording);
    try {
      const send = await loading;
      if (link !== planned) send("plan", { link });
      planned = link;
      const start = performance.now();
      const trials = [];
      for (let maze = first; maze < first + count; maze += 1) {
        for (let job; (job = send("job", { maze }));) {
          postMessage({ job });
          send("finishJob", await new Promise((resolve) => (onRecording = resolve)));
        }
        trials.push(...send("run", { first: maze, count: 1 }));
      }
      postMessage({ first, trials, milliseconds: performance.now() - start });
    } catch (error) {
      // A rejection would not reach the page.
      reportError(error);
    }
  },
);
