// Someone's go at a puzzle: what is written, and where the pencil is.

/** @import { Clue, Puzzle } from "../shell/crossword-types.js" */

/** @typedef {{ written: string[], revealed: number[] }} Progress */

/** An accent may be hard to type, so a letter is right without it. */
const alike = new Intl.Collator("en", { sensitivity: "base" });

export class Attempt {
  /** The squares that a check found wrong, until they are changed. @type {Set<number>} */
  wrong = new Set();
  /** @type {string[]} */
  written = [];
  /** @type {Set<number>} */
  revealed = new Set();
  /** @type {(Progress & { square: number, clue: Clue })[]} */
  #past = [];
  #keep;

  /**
   * @param {Puzzle} puzzle
   * @param {Progress | undefined} progress
   * @param {(progress: Progress) => void} keep Hears of each change.
   */
  constructor(puzzle, progress, keep) {
    this.puzzle = puzzle;
    this.#keep = keep;
    /** Across and then down. */
    this.clues = [false, true].flatMap((down) => puzzle.clues.filter((clue) => clue.down === down));
    this.clue = this.clues[0];
    this.square = this.clue.square;
    this.#restore(progress ?? { written: [], revealed: [] });
  }

  /** @returns {Progress} */
  get #progress() {
    return { written: [...this.written], revealed: [...this.revealed] };
  }

  /** @param {Progress} progress */
  #restore({ written, revealed }) {
    const { letters } = this.puzzle;
    this.written = letters.map((letter, square) => (letter && written[square]) || "");
    this.revealed = new Set(revealed.filter((square) => letters[square]));
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  undo() {
    const before = this.#past.pop();
    if (!before) return;
    this.#restore(before);
    [this.square, this.clue] = [before.square, before.clue];
    this.wrong.clear();
    this.#keep(this.#progress);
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

  /** To its first square, since typing fills every square in turn, written or not. @param {Clue} clue */
  goToClue(clue) {
    this.goTo(clue.square, clue.down);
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
   * @param {boolean} [reveals]
   */
  write(squares, letterFor, reveals = false) {
    const changed = squares.filter((square) => this.written[square] !== letterFor(square));
    if (changed.length === 0) return;
    this.#past.push({ ...this.#progress, square: this.square, clue: this.clue });
    for (const square of changed) {
      if (reveals && !this.isRight(square)) this.revealed.add(square);
      this.written[square] = letterFor(square);
      this.wrong.delete(square);
      if (!this.isRight(square)) this.revealed.delete(square);
    }
    this.#keep(this.#progress);
  }

  /** @param {number[]} squares */
  reveal(squares) {
    this.write(squares, (square) => this.puzzle.letters[square], true);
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
