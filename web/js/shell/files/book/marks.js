// What is printed on a book's page, as a list that both the PDF and the preview draw. All of it is black or white.

import { refusal } from "../refusal.js";
import { BORDER, GRID_SHARE } from "./puzzles.js";

/** @import { Puzzle as Crossword } from "../../crossword-types.js" */
/** @import { Artwork } from "../../types.js" */
/** @import { Room } from "../worksheet-layout.js" */

/** A path as SVG spells it, moved and scaled. With a width of 0 it is filled.
 * @typedef {{ path: string, x: number, y: number, scale: number, width: number, isSquare?: boolean, isWhite?: boolean }} Shape */
/** From the left end of its baseline. @typedef {{ text: string, x: number, y: number, size: number, width: number }} Text */
/** @typedef {Shape | Text} Mark */

const LARGEST_CELL = 40;
const LARGEST_SQUARE = 28;
/** Printers lose thinner lines. */
const THINNEST = { puzzle: 0.75, answer: 0.5 };
const CLUE_SIZES = [10, 9, 8, 7];
const [COLUMN_GAP, NUMBER_ROOM] = [14, 16];

export class Typesetter {
  #widthOf;

  /** @param {(text: string) => number} widthOf At a size of 1. */
  constructor(widthOf) {
    this.#widthOf = widthOf;
  }

  /**
   * One line, which shrinks if it must to fit a room's width.
   * @param {string} text
   * @param {Pick<Room, "x" | "width">} room
   * @param {number} y
   * @param {number} size
   * @param {number} [align] 0 for the left, and 1 for the right.
   * @returns {Text}
   */
  line(text, room, y, size, align = 0) {
    const unit = this.#widthOf(text);
    const fitted = Math.min(size, room.width / unit);
    return {
      text,
      x: room.x + align * (room.width - unit * fitted),
      y,
      size: fitted,
      width: unit * fitted,
    };
  }

  /** @type {(text: string, width: number, size: number) => string[]} */
  wrap(text, width, size) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.#widthOf(longer) * size <= width)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * @param {Artwork} artwork
   * @param {Room} room
   * @param {boolean} isSolved
   * @returns {{ marks: Mark[], taken: Room }}
   */
  maze({ box, layers, labels }, room, isSolved) {
    const [across, down] = [box[2] + 2 * box[0], box[3] + 2 * box[1]];
    const scale = Math.min(
      room.width / (across + BORDER),
      room.height / (down + BORDER),
      LARGEST_CELL,
    );
    const taken = { width: scale * (across + BORDER), height: scale * (down + BORDER) };
    const left = room.x + (room.width - taken.width) / 2;
    const top = room.y + (isSolved ? 0 : (room.height - taken.height) / 3);
    const [x, y] = [left + (scale * BORDER) / 2, top + (scale * BORDER) / 2];
    // With no colour to tell them apart, an answer's path is thick and its walls are thin.
    /** @type {(id: string, width: number) => number} */
    const widthOf = (id, width) => {
      if (id === "solution") return Math.max(1.8 * width, 1.3 / scale);
      return (
        width &&
        Math.max(isSolved ? width / 2 : width, THINNEST[isSolved ? "answer" : "puzzle"] / scale)
      );
    };
    const shapes = layers
      .filter(({ id }) => !id.startsWith("terrain") && (isSolved || id !== "solution"))
      .map(({ id, colour, width, squareEnds, data }) => ({
        path: data,
        x,
        y,
        scale,
        width: widthOf(id, width),
        isSquare: squareEnds,
        isWhite: colour === "#ffffff",
      }));
    const names = labels.map((label) =>
      this.line(
        label.text,
        { x: x + scale * label.x - room.width / 2, width: room.width },
        y + scale * (label.y + 0.36 * label.height),
        scale * label.height,
        0.5,
      ),
    );
    return { marks: [...shapes, ...names], taken: { x: left, y: top, ...taken } };
  }

  /**
   * @param {Crossword} crossword
   * @param {Room} room
   * @param {boolean} isSolved
   * @returns {{ marks: Mark[], taken: Room }}
   */
  crossword(crossword, room, isSolved) {
    const { width, height, letters, numbers, enclosed } = crossword;
    const side = Math.min(
      (room.width - 1) / width,
      ((isSolved ? 1 : GRID_SHARE) * room.height - 1) / height,
      LARGEST_SQUARE,
    );
    const [x, y] = [room.x + (room.width - width * side) / 2, room.y + 0.5];
    /** @type {(squares: number[], lineWidth: number) => Shape} */
    const shapeOf = (squares, lineWidth) => ({
      path: squares
        .map((square) => `M${square % width} ${Math.floor(square / width)}h1v1h-1Z`)
        .join(""),
      ...{ x, y, scale: side, width: lineWidth / side, isSquare: true },
    });
    const used = [...letters.keys()].filter((square) => letters[square]);
    const texts = used.flatMap((square) => {
      const [left, top] = [x + (square % width) * side, y + Math.floor(square / width) * side];
      if (isSolved)
        return this.line(
          letters[square],
          { x: left, width: side },
          top + 0.74 * side,
          0.66 * side,
          0.5,
        );
      return numbers[square]
        ? this.line(
            String(numbers[square]),
            { x: left + 0.08 * side, width: side },
            top + 0.32 * side,
            0.3 * side,
          )
        : [];
    });
    const below = y + height * side + COLUMN_GAP;
    const clues = isSolved
      ? []
      : this.#clues(crossword.clues, { ...room, y: below, height: room.y + room.height - below });
    const grid = [
      shapeOf(used, THINNEST[isSolved ? "answer" : "puzzle"]),
      ...(enclosed.length > 0 ? [shapeOf(enclosed, 0)] : []),
    ];
    return {
      marks: [...grid, ...texts, ...clues],
      taken: isSolved ? { ...room, x, width: width * side } : room,
    };
  }

  /** Across on the left and Down on the right, in the largest type that fits. @type {(clues: Crossword["clues"], room: Room) => Text[]} */
  #clues(clues, room) {
    const width = (room.width - COLUMN_GAP) / 2;
    for (const size of CLUE_SIZES) {
      const texts = ["Across", "Down"].flatMap((heading, column) => {
        const x = room.x + column * (width + COLUMN_GAP);
        const words = { x: x + NUMBER_ROOM, width: width - NUMBER_ROOM };
        let y = room.y + size;
        const own = clues.filter(({ down }) => down === (column === 1));
        return [
          this.line(heading, { x, width }, y, 1.15 * size),
          ...own.flatMap(({ number, text }) => {
            // An answer's length stays with the clue's last word.
            const lines = this.wrap(text.replace(/ (?=\([\d,-]+\)$)/, "\u00a0"), words.width, size);
            const top = y + 1.55 * size;
            y = top + 1.2 * size * (lines.length - 1);
            return [
              this.line(String(number), { x, width }, top, size),
              ...lines.map((line, index) => this.line(line, words, top + 1.2 * size * index, size)),
            ];
          }),
        ];
      });
      if (texts.every(({ y }) => y <= room.y + room.height)) return texts;
    }
    throw refusal(
      "A crossword's clues do not fit its page. Give it fewer words, or choose a larger trim.",
      "to",
    );
  }
}
