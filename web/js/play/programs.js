// Keeps each program in Your work, with the maze that it was written for.

import { isSame, isSameMaze } from "../shell/work/items.js";
import { OpenItem } from "../shell/work/open-item.js";
import { work } from "../shell/work/work.js";
import { losesMost } from "./program-text.js";

/** @import { PlayReport } from "../shell/types.js" */
/** @import { Contents } from "../shell/work/items.js" */

/** One from version 1 has no maze, and so suits any. @type {(kept: Contents["program"], setup: PlayReport["setup"]) => boolean} */
const isFor = (kept, setup) => !kept.setup || isSameMaze(kept.setup, setup);

/** What Program mode has besides its maze. */
export const RULES = /** @type {const} */ (["fog", "coins", "price", "enemies", "manner", "pace"]);

export class Programs {
  #open = new OpenItem("program", (before, after) => losesMost(before.source, after.source));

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
   * Call it whenever the program, the maze or the rules have changed other than by typing. Unless all
   * are those of a kept program, the next edit begins a new one.
   * @param {PlayReport["setup"]} setup
   * @param {boolean} isEdit If so, new rules are for the program that is open.
   */
  follow(setup, isEdit) {
    const open = this.current?.content;
    if (isEdit && open?.setup && open.source === setup.source && isFor(open, setup))
      this.keep(setup.source, setup);
    /** @param {Contents["program"]} kept */
    const isShown = (kept) =>
      kept.source === setup.source &&
      isFor(kept, setup) &&
      RULES.every((rule) => !kept.setup || isSame(kept.setup[rule], setup[rule]));
    if (!this.current || !isShown(this.current.content)) this.#open.hold(this.#open.find(isShown));
  }

  /**
   * @param {string} source
   * @param {PlayReport["setup"]} setup
   */
  keep(source, setup) {
    // Emptying the text is starting afresh.
    if (!source.trim()) {
      const { current } = this;
      // One that was rubbed out letter by letter has had its copy kept.
      if (current?.content.source.trim().length === 1) work.change(current, { deleted: true });
      return this.#open.hold(undefined);
    }
    this.#open.save({ source, setup: { ...setup, source: "" } });
  }
}
