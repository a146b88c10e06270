// Keeps each puzzle that has been begun in Your work, with the link that builds it again.

import { OpenItem } from "../shell/work/open-item.js";
import { work } from "../shell/work/work.js";
import { Attempt } from "./attempt.js";

/** @import { Puzzle } from "../shell/crossword-types.js" */
/** @import { ItemOf } from "../shell/work/items.js" */

/** A kept grid may have its accents apart from their letters, or small letters where there are now capitals.
 * @type {(one: string, other: string) => boolean} */
const isSameGrid = (one, other) =>
  one.toUpperCase().normalize() === other.toUpperCase().normalize();

export class Puzzles {
  #open = new OpenItem("puzzle");

  /** Of several goes at one puzzle, makes this the one to go on with. @param {ItemOf<"puzzle">} item */
  prefer(item) {
    this.#open.hold(item);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} link
   */
  attempt(puzzle, link) {
    const grid = `${puzzle.width} ${puzzle.letters.join()}`;
    const item = this.#open.find((kept) => isSameGrid(kept.grid, grid));
    this.#open.hold(item);
    if (item && !item.content.link) work.change(item, { content: { ...item.content, link } });
    return new Attempt(puzzle, item?.content, (progress) =>
      this.#open.save({ grid, ...progress, link }, puzzle.title),
    );
  }

  /** Call it before a change to the whole grid. */
  keepCopy() {
    if (this.#open.item?.content.written.some(Boolean)) this.#open.keepCopy();
  }
}
