// Runs the crossword's module: frames while something moves, and slices of work between them.

import { assetUrl } from "../shell/assets.js";
import { ask } from "../shell/engine.js";

/** @import { Status } from "../shell/crossword-types.js" */

/** @typedef {{ command(json: string, data: Uint8Array | string): string, output(): Uint8Array }} Module */

export class CrosswordModule {
  #module;
  #frame = 0;
  #lastFrame = 0;
  #working = false;
  #slices = new MessageChannel();

  /** @type {(status: Status) => void} */
  onStatus = () => {};

  /** @param {Module} module */
  constructor(module) {
    this.#module = module;
    /** @type {Status} */
    this.status = this.ask("frame", { seconds: 0 });
    this.#slices.port1.onmessage = () => {
      this.#working = this.ask("work");
      if (this.#working) this.#slices.port2.postMessage(null);
      this.refresh();
    };
  }

  static async start() {
    const { default: create } = await import(assetUrl("crossword.js"));
    return new CrosswordModule(await create());
  }

  /** True until what was asked for has been shown. */
  get busy() {
    return this.status.hasWork || (this.#frame !== 0 && !this.status.playing);
  }

  /**
   * @param {string} command One of those in src/features/crossword/studio_json.cpp.
   * @param {object} [details]
   * @param {Uint8Array | string} [data]
   */
  ask(command, details, data = "") {
    return ask((json) => this.#module.command(json, data), command, details);
  }

  /**
   * As ask(), for a command that changes what is shown.
   * @param {string} command
   * @param {object} [details]
   */
  send(command, details) {
    const answer = this.ask(command, details);
    this.refresh();
    return answer;
  }

  /**
   * @param {string} format
   * @param {boolean} solution
   */
  write(format, solution) {
    this.ask("write", { format, solution });
    return this.#module.output().slice();
  }

  /** Asks for a frame, and so for a status. */
  refresh() {
    this.#frame ||= requestAnimationFrame((now) => {
      const seconds = this.status.playing ? (now - this.#lastFrame) / 1000 : 0;
      [this.#frame, this.#lastFrame] = [0, now];
      this.status = this.ask("frame", { seconds });
      this.onStatus(this.status);
      if (this.status.playing || !this.status.panes) this.refresh();
      if (!this.status.hasWork || this.#working) return;
      this.#working = true;
      this.#slices.port2.postMessage(null);
    });
  }
}
