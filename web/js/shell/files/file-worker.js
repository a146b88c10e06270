// Sends jobs to the Worker that reads and writes files, so that the page never waits for them.

import { assetUrl } from "../assets.js";
import { Refusal } from "../module.js";

/** @import { Jobs } from "./worker.js" */

/** A job was given up for another, or by the viewer. */
export class Cancelled extends Error {}

/**
 * Does some work, and writes its refusal in an element.
 * @param {Element} line
 * @param {() => void | Promise<void>} work
 */
export async function reportingTo(line, work) {
  line.textContent = "";
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) line.textContent = error.message;
    else if (!(error instanceof Cancelled)) throw error;
  }
}

export class FileWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((error: Error) => void) | undefined} */
  #reject;

  /**
   * Cancels any job that is running. Rejects with a Refusal or Cancelled.
   * @template {keyof Jobs} J
   * @param {J} job
   * @param {Parameters<Jobs[J]>[0]} details
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<Awaited<ReturnType<Jobs[J]>>>}
   */
  run(job, details, onProgress) {
    if (this.#reject) this.stop();
    const worker = (this.#worker ??= new Worker(assetUrl("js/file-worker.js"), {
      type: "module",
    }));
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onmessage = ({ data: { progress, result, problem } }) => {
        if (progress !== undefined) return onProgress?.(progress);
        this.#reject = undefined;
        if (problem) reject(new Refusal(problem));
        else resolve(result);
      };
      worker.onerror = () => {
        reject(
          new Refusal({
            field: "",
            message: "That part of Clew failed to load or run. Check your connection.",
          }),
        );
        this.stop();
      };
      worker.postMessage({ job, details });
    });
  }

  /** Also gives back the Worker's memory. */
  stop() {
    this.#worker?.terminate();
    this.#reject?.(new Cancelled());
    this.#worker = this.#reject = undefined;
  }
}
