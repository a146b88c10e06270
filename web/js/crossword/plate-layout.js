// Lays out a builder's grid at a step: plates for the engine to draw, and the letters on them.

/** @import { Place, BuilderRun } from "../shell/crossword-types.js" */

/** @typedef {[x: number, y: number, letter: string, colour: string]} Letter */
/** @typedef {{ extent: number[], plates: Float32Array<ArrayBuffer>, letters: Letter[] }} Sheet */

/** In squares: the least that is shown, and the room around a grid for the words that are tried. */
const LEAST_SIDE = 13;
const ROOM = 3;
const GAP = 0.04;
const CORNER = 0.14;
const LINE = 0.07;
/** While playing, the share of the way to its target that the view goes in a frame. */
const EASING = 0.12;

/** The outline of the word in hand. Its dashes tell its state as well as its colour does. */
const HELD = {
  fits: { colour: "early", dash: 0 },
  placed: { colour: "path", dash: 0 },
  refused: { colour: "frontier", dash: 0.46 },
  withdrawn: { colour: "abandoned", dash: 0.18 },
};

export class PlateLayout {
  #colourNames;
  /** The middle of the view, and its width and height, in squares. @type {number[] | undefined} */
  #view;

  /** @param {string[]} colourNames The engine's palette. */
  constructor(colourNames) {
    this.#colourNames = colourNames;
  }

  /**
   * @param {BuilderRun} run
   * @param {boolean} gently
   */
  #follow({ bounds, held, finished }, gently) {
    const [left, top, width, height] = bounds ?? [
      ...(held?.place.slice(0, 2).map(Number) ?? [0, 0]),
      8,
      1,
    ];
    const sides = [width, height].map((side) =>
      finished ? Math.max(side + 0.5, 0.6 * LEAST_SIDE) : Math.max(side + 2 * ROOM, LEAST_SIDE),
    );
    const target = [left + width / 2, top + height / 2, ...sides];
    const before = this.#view ?? target;
    const isFar = Math.hypot(target[0] - before[0], target[1] - before[1]) > before[2] / 3;
    const share = gently && !isFar ? EASING : 1;
    return (this.#view = target.map((value, i) => before[i] + (value - before[i]) * share));
  }

  /**
   * @param {BuilderRun} run
   * @param {string[][]} words
   * @param {boolean} playing
   * @returns {Sheet}
   */
  layOut(run, words, playing) {
    const [middleX, middleY, ...extent] = this.#follow(run, playing);
    const [left, top] = [middleX - extent[0] / 2, middleY - extent[1] / 2];
    /** @type {number[]} */
    const plates = [];
    /** @type {Map<string, Letter>} */
    const letters = new Map();

    /** @type {(box: number[], colour: string, look?: { inset?: number, line?: number, dash?: number, corner?: number }) => void} */
    const plate = ([x, y, width = 1, height = 1], colour, look = {}) => {
      const { inset = GAP, line = 0, dash = 0, corner = CORNER } = look;
      plates.push(x - left + inset, y - top + inset, width - 2 * inset, height - 2 * inset);
      plates.push(this.#colourNames.indexOf(colour), line, dash, corner);
    };
    /** @type {(x: number, y: number, letter: string, fill: string, ink: string) => void} */
    const tile = (x, y, letter, fill, ink) => {
      plate([x, y], fill);
      letters.set(`${x},${y}`, [x - left + 0.5, y - top + 0.5, letter, ink]);
    };
    /** @type {(word: number, place: Place) => [number, number, string][]} */
    const squaresOf = (word, [x, y, isDown]) =>
      words[word].map((letter, i) => [isDown ? x : x + i, isDown ? y + i : y, letter]);

    if (run.bounds && !run.finished) plate(run.bounds, "faint", { inset: -0.1, line: 0.01 });
    const shared = new Set(run.shared?.map(String));
    run.places.forEach((place, word) => {
      for (const [x, y, letter] of place ? squaresOf(word, place) : []) {
        const isShared = shared.has(`${x},${y}`);
        tile(x, y, letter, isShared ? "active" : "floor", "head");
        if (isShared) plate([x + 0.25, y + 0.8, 0.5, 0.06], "head", { inset: 0, corner: 0.03 });
      }
    });

    if (run.held) {
      const { word, place, as, fault } = run.held;
      const { colour, dash } = HELD[as];
      for (const [x, y, letter] of squaresOf(word, place)) {
        if (as === "placed") tile(x, y, letter, "path", "outline");
        else if (!letters.has(`${x},${y}`))
          tile(x, y, letter, "ground", as === "fits" ? "head" : colour);
      }
      const [x, y, isDown] = place;
      const { length } = words[word];
      plate([x, y, isDown ? 1 : length, isDown ? length : 1], colour, { line: LINE, dash });
      if (fault) plate(fault, colour, { inset: -0.12, line: LINE, corner: 0.62 });
    }
    return { extent, plates: new Float32Array(plates), letters: [...letters.values()] };
  }
}
