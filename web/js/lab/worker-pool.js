// Shares an experiment's mazes out among Workers, one for each core.

import { assetUrl } from "../shell/assets.js";

/** Long enough to make messages cheap, and short enough for results to trickle in. */
const BATCH_MILLISECONDS = 80;
const LARGEST_BATCH = 100;

/**
 * @param {string} link
 * @param {number} mazes
 * @param {object} listeners
 * @param {(first: number, trials: number[][]) => void} listeners.onTrials
 * @param {() => void} listeners.onFailure
 * @param {import("./code.js").LabCode["run"]} listeners.runCode
 * @returns {() => void} Stops the work.
 */
export function startWorkers(link, mazes, { onTrials, onFailure, runCode }) {
  let next = 0;
  const size = Math.min(navigator.hardwareConcurrency || 2, mazes);
  const workers = Array.from(
    { length: size },
    () => new Worker(assetUrl("js/lab-worker.js"), { type: "module" }),
  );

  for (const worker of workers) {
    /** @param {number} wanted */
    const assign = (wanted) => {
      const count = Math.min(Math.max(Math.floor(wanted), 1), LARGEST_BATCH, mazes - next);
      if (count === 0) return worker.terminate();
      worker.postMessage({ link, first: next, count });
      next += count;
    };
    worker.onmessage = async ({ data: { job, first, trials, milliseconds } }) => {
      const recording = job && (await runCode(job));
      if (job) return recording && worker.postMessage({ recording });
      // Mazes differ in size, so a quick batch is trusted only so far.
      assign(trials.length * Math.min(BATCH_MILLISECONDS / milliseconds, 2));
      onTrials(first, trials);
    };
    worker.onerror = onFailure;
    assign(1);
  }
  return () => {
    for (const worker of workers) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  };
}
