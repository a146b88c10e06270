// Sets out Watch's panes as a figure: a caption, and each maze with its name and its counts.
// Lengths are in CSS pixels, which a picture then scales.

import { lensNote } from "../lens-note.js";
import { formatNumber } from "../numbers.js";
import { nameOfPane, titleOf, varies, verdictOf } from "../titles.js";

/** @import { Store } from "../store.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** `colour` names a property in theme.css. `x` is its right end if `endsThere` is set.
 * @typedef {{ text: string, x: number, y: number, size: number, weight: number, colour: string, endsThere?: boolean }} Words */

export const FIGURE_WIDTH = 1280;
const TALLEST = 1800;
const MARGIN = 20;
const GAP = 20;
const CAPTION = { size: 26, weight: 600, colour: "text", line: 34 };
const NAME = { size: 20, weight: 600, colour: "text", line: 30 };
const COUNTS = { size: 16, weight: 400, colour: "muted", line: 26 };
const TONES = { solved: "accent-text", dearer: "text", failed: "danger", "": "muted" };

/** @param {{ size: number, weight: number }} type */
export const fontOf = ({ size, weight }) => `${weight} ${size}px Inter, system-ui, sans-serif`;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @type {(text: string, type: { size: number, weight: number }) => number} */
const widthOf = (text, type) =>
  Object.assign(ruler, { font: fontOf(type) }).measureText(text).width;

/** Smaller, if it must be to fit. @type {<T extends Words>(words: T, room: number) => T} */
const fitted = (words, room) => ({
  ...words,
  size: words.size * Math.min(room / (widthOf(words.text, words) || 1), 1),
});

/** @param {string} caption */
function linesOf(caption) {
  const lines = [""];
  // Some scripts have no spaces, so a long run of letters may break anywhere.
  for (const piece of caption.match(/\s*\S{1,24}/gu) ?? []) {
    const longer = lines[lines.length - 1] + piece;
    if (widthOf(longer, CAPTION) > FIGURE_WIDTH - 2 * MARGIN) lines.push(piece.trimStart());
    else lines[lines.length - 1] = longer;
  }
  return lines.filter(Boolean);
}

/**
 * How wide a pane's slot is, and how tall its maze, in so many columns.
 * @param {number} panes
 * @param {number} columns
 * @param {{ room: number, chrome: number, aspect: number }} space
 */
function layoutOf(panes, columns, { room, chrome, aspect }) {
  const rows = Math.ceil(panes / columns);
  const slot = (FIGURE_WIDTH - 2 * MARGIN + GAP) / columns - GAP;
  const tallest = (room + GAP) / rows - GAP - chrome;
  return { columns, rows, slot, maze: Math.min(slot / aspect, tallest) };
}

export class Figure {
  #store;
  #caption;
  /** Where each maze goes. @type {Box[]} */
  boxes;
  width = FIGURE_WIDTH;

  /**
   * @param {Store} store
   * @param {number} panes How many to show, from the first.
   * @param {number} [height] With none, it is as tall as its mazes need.
   */
  constructor(store, panes, height) {
    this.#store = store;
    this.#caption = linesOf(store.scene.caption ?? "");
    const { aspect } = store.report;
    const top = MARGIN + this.#caption.length * CAPTION.line + (this.#caption.length > 0 ? 8 : 0);
    const chrome = NAME.line + (store.scene.sheet ? 0 : COUNTS.line);
    const bottom = MARGIN + (store.scene.lens ? COUNTS.line : 0);
    const room = (height ?? (panes > 1 && !store.scene.sheet ? 900 : TALLEST)) - top - bottom;

    const layouts = Array.from({ length: panes }, (_, index) =>
      layoutOf(panes, index + 1, { room, chrome, aspect }),
    );
    // A sheet is set out about square, like a page.
    const isSquare = store.scene.sheet && !height;
    const { columns, rows, slot, maze } = layouts
      .filter((layout) => !isSquare || layout.columns === Math.ceil(Math.sqrt(panes)))
      .reduce((best, next) => (next.maze > best.maze ? next : best));

    // A thin maze still leaves room for its words.
    const box = { width: Math.max(maze * aspect, Math.min(slot, 340)), height: Math.max(maze, 20) };
    const [across, down] = [box.width + GAP, box.height + chrome + GAP];
    this.height = height ?? Math.ceil(top + rows * down - GAP + bottom);
    if (!height && this.#caption.length === 0)
      this.width = Math.ceil(columns * across - GAP + 2 * MARGIN);
    const left = (this.width - columns * across + GAP) / 2;
    const first = top + (this.height - bottom - top - rows * down + GAP) / 2 + NAME.line;
    this.boxes = Array.from({ length: panes }, (_, pane) => ({
      x: left + (pane % columns) * across,
      y: first + Math.floor(pane / columns) * down,
      ...box,
    }));
  }

  /** As of the present step. @returns {Words[]} */
  words() {
    const store = this.#store;
    const caption = this.#caption.map((text, line) => {
      const x = Math.min(
        this.boxes[0].x + 6,
        this.width - MARGIN - Math.max(...this.#caption.map((other) => widthOf(other, CAPTION))),
      );
      return { ...CAPTION, text, x, y: MARGIN + (line + 0.72) * CAPTION.line };
    });
    const panes = this.boxes.flatMap((box, index) => {
      const pane = store.status.panes[index];
      const [left, room] = [box.x + 6, box.width - 12];
      const [verdict, tone] = verdictOf(pane, store.report.rough);
      const counts = Object.entries(pane.counts).map(
        ([name, count]) => `${name} ${formatNumber(count)}`,
      );
      const hidesRun = !["run", "difference"].includes(store.scene.lens ?? "run");
      const isOfMaze = !pane.carved || (hidesRun && !varies(store.scene.solve));
      const name = isOfMaze
        ? titleOf(store, "gen", store.scene.gen[index])
        : nameOfPane(store, index);
      const title = fitted({ ...NAME, text: name, x: left, y: box.y - 8 }, room);
      if (store.scene.sheet || (isOfMaze && pane.carved)) return [title];
      const y = box.y + box.height + 18;
      const result = {
        ...COUNTS,
        text: verdict,
        x: left + room,
        y,
        weight: 600,
        colour: TONES[tone],
        endsThere: true,
      };
      const rest = room - widthOf(verdict, result) - 12;
      return [title, result, fitted({ ...COUNTS, text: counts.join(" · "), x: left, y }, rest)];
    });
    const { x } = this.boxes[0];
    const note = { ...COUNTS, text: lensNote(store), x: x + 6, y: this.height - MARGIN };
    return [...caption, ...panes, ...(note.text ? [fitted(note, this.width - x - MARGIN)] : [])];
  }
}
