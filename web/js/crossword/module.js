// Runs the crossword's module: frames while something moves, and slices of work between them.

import { loadModule, sender } from "../shell/module.js";

/** @import { Status } from "../shell/crossword-types.js" */
/** @import { Module, Sender } from "../shell/module.js" */

export class CrosswordModule {
  #frame = 0;
  #lastFrame = 0;
  #working = false;
  #slices = new MessageChannel();

  /** @type {(status: Status) => void} */
  onStatus = () => {};

  /** @param {Module} module */
  constructor(module) {
    this.ask = sender(module, "builder");
    this.status = this.ask("frame", { seconds: 0 });
    this.#slices.port1.onmessage = () => {
      this.#working = this.ask("work");
      if (this.#working) this.#slices.port2.postMessage(null);
      this.refresh();
    };
  }

  static async start() {
    return new CrosswordModule(await loadModule("crossword"));
  }

  /** True until what was asked for has been shown. */
  get busy() {
    return this.status.hasWork || (this.#frame !== 0 && !this.status.playing);
  }

  /** As ask(), for a command that changes what is shown. @type {Sender<"builder">} */
  send = (command, ...details) => {
    const answer = this.ask(command, ...details);
    this.refresh();
    return answer;
  };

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
