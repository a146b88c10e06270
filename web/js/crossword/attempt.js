// Someone's go at a puzzle: what is written, where the pencil is, and what is kept for next time.

import { remember, remembered } from "../storage.js";

/** @import { Clue, Puzzle } from "./types.js" */

const MOST_KEPT = 20;

/** An accent may be hard to type, so a letter is right without it. */
const alike = new Intl.Collator("en", { sensitivity: "base" });

/** @returns {[string, string[], number[]][]} The puzzle, its letters, and the squares revealed. */
function keptAttempts() {
  try {
    return JSON.parse(remembered("crossword-attempts") ?? "").filter(
      (/** @type {unknown} */ kept) =>
        Array.isArray(kept) && Array.isArray(kept[1]) && Array.isArray(kept[2]),
    );
  } catch {
    return [];
  }
}

export class Attempt {
  /** The squares that a check found wrong, until they are changed. @type {Set<number>} */
  wrong = new Set();
  #name;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** Across and then down. */
    this.clues = [false, true].flatMap((down) => puzzle.clues.filter((clue) => clue.down === down));
    this.clue = this.clues[0];
    this.square = this.clue.square;
    this.#name = `${puzzle.width} ${puzzle.letters.join()}`;
    const [, letters = [], revealed = []] =
      keptAttempts().find(([name]) => name === this.#name) ?? [];
    this.written = puzzle.letters.map((letter, square) =>
      letter && typeof letters[square] === "string" ? letters[square] : "",
    );
    this.revealed = new Set(
      revealed.filter((square) => Number.isInteger(square) && puzzle.letters[square]),
    );
  }

  /** @param {Clue} clue */
  squaresOf({ square, length, down }) {
    return Array.from({ length }, (_, i) => square + i * (down ? this.puzzle.width : 1));
  }

  /** @param {number} square */
  cluesAt(square) {
    return this.clues.filter((clue) => this.squaresOf(clue).includes(square));
  }

  /** @param {number} square */
  isRight(square) {
    return alike.compare(this.written[square], this.puzzle.letters[square]) === 0;
  }

  get isSolved() {
    return this.written.every((_, square) => this.isRight(square));
  }

  /**
   * @param {number} square
   * @param {boolean} [down] The way to write, if a word runs that way there.
   */
  goTo(square, down = this.clue.down) {
    const clues = this.cluesAt(square);
    this.square = square;
    this.clue = clues.find((clue) => clue.down === down) ?? clues[0];
  }

  turn() {
    this.goTo(this.square, !this.clue.down);
  }

  /** @param {Clue} clue */
  goToClue(clue) {
    this.goTo(
      this.squaresOf(clue).find((square) => !this.written[square]) ?? clue.square,
      clue.down,
    );
  }

  /**
   * To the next white square that way, over any blocks.
   * @param {number} dx
   * @param {number} dy
   */
  move(dx, dy) {
    const { width, height, letters } = this.puzzle;
    let [x, y] = [(this.square % width) + dx, Math.floor(this.square / width) + dy];
    for (; x >= 0 && y >= 0 && x < width && y < height; x += dx, y += dy) {
      if (letters[y * width + x]) return this.goTo(y * width + x, dy !== 0);
    }
  }

  /** @param {number} way Along the word, no further than its ends. */
  slide(way) {
    const squares = this.squaresOf(this.clue);
    this.square =
      squares[Math.min(Math.max(squares.indexOf(this.square) + way, 0), squares.length - 1)];
  }

  /**
   * @param {number[]} squares
   * @param {(square: number) => string} letterFor
   */
  write(squares, letterFor) {
    for (const square of squares) {
      this.written[square] = letterFor(square);
      this.wrong.delete(square);
      if (!this.isRight(square)) this.revealed.delete(square);
    }
    const others = keptAttempts().filter(([name]) => name !== this.#name);
    remember(
      "crossword-attempts",
      JSON.stringify([...others, [this.#name, this.written, [...this.revealed]]].slice(-MOST_KEPT)),
    );
  }

  /** @param {number[]} squares */
  reveal(squares) {
    for (const square of squares) if (!this.isRight(square)) this.revealed.add(square);
    this.write(squares, (square) => this.puzzle.letters[square]);
  }

  /**
   * @param {number[]} squares
   * @returns {number} How many are wrong.
   */
  check(squares) {
    const wrong = squares.filter((square) => this.written[square] && !this.isRight(square));
    for (const square of wrong) this.wrong.add(square);
    return wrong.length;
  }
}
