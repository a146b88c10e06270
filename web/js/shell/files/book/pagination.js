// Which page each puzzle and answer is on, and where on it. Lengths are in points, from the top left of the paper.

import { COLUMNS, TRIMS } from "./recipe.js";

/** @import { Room } from "../worksheet-layout.js" */
/** @import { Recipe } from "./recipe.js" */

const INCH = 72;
const BLEED = INCH / 8;
const MARGIN = 0.55 * INCH;
/** For the heading and the page's number. */
const [HEAD_ROOM, FOOT_ROOM] = [26, 20];
const GAP = 16;
export const CAPTION_ROOM = 18;
/** The title, and the contents on its back. */
const FRONT_PAGES = 2;

/** A printer asks for 3/8 inch up to 150 pages, and more for a thicker spine. The rest is so that a pencil can reach.
 * @param {number} pages */
const gutterFor = (pages) =>
  (0.75 + [150, 300, 500, 700].filter((most) => pages > most).length / 8) * INCH;

export class Pagination {
  #recipe;
  #trim;
  #bleed;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    this.#recipe = recipe;
    this.#trim = TRIMS[recipe.trim];
    this.#bleed = recipe.bleed ? BLEED : 0;
    let next = FRONT_PAGES + 1;
    /** Pages count from 1, and an odd one is on the right. */
    this.firstPages = recipe.sections.map(({ count, perPage }) => {
      const first = next;
      next += Math.ceil(count / perPage);
      return first;
    });
    this.firstAnswers = next;
    const puzzles = recipe.sections.reduce((sum, { count }) => sum + count, 0);
    this.lastUsed = next - 1 + Math.ceil(puzzles / recipe.answersPerPage);
    /** A leaf has two. */
    this.count = this.lastUsed + (this.lastUsed % 2);
    /** Nothing is trimmed at the spine, so the bleed is on three sides. */
    this.paper = [this.#trim[0] + this.#bleed, this.#trim[1] + 2 * this.#bleed];
  }

  /** What is left of a page once it is trimmed. @type {(page: number) => Room} */
  trimmed(page) {
    return {
      x: page % 2 === 1 ? 0 : this.#bleed,
      y: this.#bleed,
      width: this.#trim[0],
      height: this.#trim[1],
    };
  }

  /** Within its margins. @type {(page: number) => Room} */
  room(page) {
    const { x, y, width, height } = this.trimmed(page);
    const gutter = gutterFor(this.count);
    return {
      x: x + (page % 2 === 1 ? gutter : MARGIN),
      y: y + MARGIN,
      width: width - gutter - MARGIN,
      height: height - 2 * MARGIN,
    };
  }

  /** The room for one of several puzzles, under its caption. @type {(page: number, perPage: number, index: number) => Room} */
  #slot(page, perPage, index) {
    const { x, y, width, height } = this.room(page);
    const columns = COLUMNS[perPage];
    const across = (width + GAP) / columns;
    const down = (height - HEAD_ROOM - FOOT_ROOM + GAP) / (perPage / columns);
    return {
      x: x + (index % columns) * across,
      y: y + HEAD_ROOM + Math.floor(index / columns) * down + CAPTION_ROOM,
      width: across - GAP,
      height: down - GAP - CAPTION_ROOM,
    };
  }

  /** @type {(first: number, perPage: number, index: number) => { page: number, slot: Room }} */
  #place(first, perPage, index) {
    const page = first + Math.floor(index / perPage);
    return { page, slot: this.#slot(page, perPage, index % perPage) };
  }

  /**
   * @param {number} section
   * @param {number} index In its section.
   */
  puzzle(section, index) {
    return this.#place(this.firstPages[section], this.#recipe.sections[section].perPage, index);
  }

  /** @param {number} index In the whole book. */
  answer(index) {
    return this.#place(this.firstAnswers, this.#recipe.answersPerPage, index);
  }
}
