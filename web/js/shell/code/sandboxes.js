// A sandbox for each piece of a scene's code, so that none can reach another's.

import { Sandbox } from "./sandbox.js";

/** @import { Recording } from "./sandbox.js" */
/** @import { Job } from "./types.js" */

export class Sandboxes {
  /** @type {Map<string, Sandbox>} */
  #all = new Map();

  /** Called while a language loads, and with null once it has. @type {(job: Job, share: number | null) => void} */
  onProgress = () => {};

  /**
   * As Sandbox's. Code that has been edited keeps its sandbox, since Python takes seconds to start.
   * @param {Job & { bytes: Uint8Array }} job
   * @param {boolean} isWatched
   * @returns {Promise<Recording>}
   */
  run(job, isWatched) {
    const key = `${job.language} ${job.number}`;
    const sandbox = this.#all.get(key) ?? new Sandbox(job.language);
    this.#all.set(key, sandbox);
    sandbox.onProgress = (share) => this.onProgress(job, share);
    return sandbox.run(job, isWatched);
  }

  stop() {
    for (const sandbox of this.#all.values()) sandbox.stop();
  }
}
