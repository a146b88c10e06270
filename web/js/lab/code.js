// Runs users' code for an experiment.

import { consentCard, needsConsent } from "../shell/code/consent.js";
import { CannotRun, Stopped } from "../shell/code/sandbox.js";
import { Sandboxes } from "../shell/code/sandboxes.js";

/** @import { Code } from "../../clew.d.ts" */
/** @import { Recording } from "../shell/code/sandbox.js" */
/** @import { Job } from "../shell/code/types.js" */
/** @import { Store } from "../shell/store.js" */

export class LabCode {
  #store;
  #sandboxes = new Sandboxes();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #stops = 0;

  /** The code cannot be run, or each run would take long. @type {(message: string) => void} */
  onFailure = () => {};

  /**
   * @param {Store} store
   * @param {(status: string) => void} onProgress
   */
  constructor(store, onProgress) {
    this.#store = store;
    this.#sandboxes.onProgress = ({ language }, share) =>
      share !== null &&
      onProgress(
        `Loading ${language === "js" ? "JavaScript" : "Python"}: ${Math.round(100 * share)}%`,
      );
  }

  /**
   * @param {Code[]} codes
   * @param {() => void} onAllowed
   * @returns {HTMLElement | undefined} A card to show, if any of the code must be seen first.
   */
  cardFor(codes, onAllowed) {
    const unseen = codes.filter((code) => needsConsent(this.#store, code));
    return unseen.length > 0
      ? consentCard(this.#store, unseen, (isAllowed) => isAllowed && onAllowed())
      : undefined;
  }

  /**
   * Jobs take their turn.
   * @param {Job & { bytes: Uint8Array }} job
   * @returns {Promise<Recording | undefined>} Nothing, if the experiment has been stopped.
   */
  run = (job) => {
    const stops = this.#stops;
    const done = this.#queue.then(async () => {
      try {
        const recording = stops === this.#stops ? await this.#sandboxes.run(job, false) : undefined;
        const failure = recording?.result?.failure;
        if (!failure?.isLimit) return recording;
        this.onFailure(`Your code stopped the experiment. ${failure.message}`);
      } catch (error) {
        if (error instanceof CannotRun) this.onFailure(error.message);
        else if (!(error instanceof Stopped)) reportError(error);
      }
    });
    this.#queue = done;
    return done;
  };

  stop() {
    this.#stops += 1;
    this.#sandboxes.stop();
  }
}
