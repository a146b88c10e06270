// Keeps each program in Your work, with the maze that it was written for.

import { isSameMaze } from "../work/items.js";
import { OpenItem } from "../work/open-item.js";

/** @import { PlayReport } from "../types.js" */
/** @import { Contents } from "../work/items.js" */

/** One from version 1 has no maze, and so suits any. @type {(kept: Contents["program"], setup: PlayReport["setup"]) => boolean} */
const isFor = (kept, setup) => !kept.setup || isSameMaze(kept.setup, setup);

export class Programs {
  #open = new OpenItem("program");

  /** The one being edited. There is none for a program that came from a link or the examples. */
  get current() {
    return this.#open.item;
  }

  get latest() {
    return this.#open.find();
  }

  /** @param {PlayReport["setup"]} setup */
  writtenFor(setup) {
    return this.#open.find((kept) => isFor(kept, setup));
  }

  /**
   * Call it whenever the program or the maze has changed other than by typing. Unless both are those
   * of a kept program, the next edit begins a new one.
   * @param {PlayReport["setup"]} setup
   */
  follow(setup) {
    /** @param {Contents["program"]} kept */
    const isShown = (kept) => kept.source === setup.source && isFor(kept, setup);
    if (!this.current || !isShown(this.current.content)) this.#open.hold(this.#open.find(isShown));
  }

  /**
   * @param {string} source
   * @param {PlayReport["setup"]} setup
   */
  keep(source, setup) {
    // Emptying the text is starting afresh.
    if (!source.trim()) return this.#open.hold(undefined);
    this.#open.save({ source, setup: { ...setup, source: "" } });
  }
}
