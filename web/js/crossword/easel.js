// Paints one builder's grid as it is at a step.

/** @import { Place, Site } from "./types.js" */

/** In squares: the least that is shown, and the room around a grid for the words that are tried. */
const LEAST_SIDE = 13;
const ROOM = 3;
const LARGEST_SQUARE = 52;
/** While playing, the share of the way to its target that the view goes in a frame. */
const EASING = 0.12;

const COLOURS = /** @type {const} */ ([
  "maze-floor",
  "maze-active",
  "maze-early",
  "maze-frontier",
  "maze-path",
  "maze-ground",
  "maze-faint",
  "text",
  "muted",
  "on-accent",
]);

export class Easel {
  #canvas;
  /** The middle of the view, and its width and height, in squares. @type {number[] | undefined} */
  #view;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * @param {Site} site
   * @param {boolean} gently
   */
  #follow({ bounds, held, finished }, gently) {
    const [left, top, width, height] = bounds ?? [
      ...(held?.place.slice(0, 2).map(Number) ?? [0, 0]),
      8,
      1,
    ];
    const room = finished ? 0.6 : ROOM;
    const sides = [width, height].map((side) =>
      Math.max(side + 2 * room, finished ? 0 : LEAST_SIDE),
    );
    const target = [left + width / 2, top + height / 2, ...sides];
    const before = this.#view ?? target;
    const isFar = Math.hypot(target[0] - before[0], target[1] - before[1]) > before[2] / 3;
    const share = gently && !isFar ? EASING : 1;
    return (this.#view = target.map((value, i) => before[i] + (value - before[i]) * share));
  }

  /**
   * @param {Site} site
   * @param {string[][]} words
   * @param {boolean} playing
   */
  paint(site, words, playing) {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = canvas.getContext("2d");
    if (!pen || width === 0) return;
    const style = getComputedStyle(canvas);
    const [floor, lit, good, bad, gold, ground, faint, ink, muted, onGold] = COLOURS.map((name) =>
      style.getPropertyValue(`--${name}`),
    );
    const [middleX, middleY, across, down] = this.#follow(site, playing);
    const side = Math.min(width / across, height / down, LARGEST_SQUARE * devicePixelRatio);
    /** @type {(x: number, y: number) => [number, number]} */
    const cornerOf = (x, y) => [
      width / 2 + (x - middleX) * side,
      height / 2 + (y - middleY) * side,
    ];

    /** @type {(x: number, y: number, across?: number, down?: number) => void} */
    const outline = (x, y, wide = 1, high = 1) => {
      const [left, top] = cornerOf(x + 0.04, y + 0.04);
      pen.beginPath();
      pen.roundRect(left, top, (wide - 0.08) * side, (high - 0.08) * side, side * 0.14);
    };
    /** @type {(x: number, y: number, letter: string, fill: string, colour: string) => void} */
    const tile = (x, y, letter, fill, colour) => {
      outline(x, y);
      pen.fillStyle = fill;
      pen.fill();
      pen.fillStyle = colour;
      pen.fillText(letter, ...cornerOf(x + 0.5, y + 0.69));
    };
    /** @type {(word: number, place: Place) => [number, number, string][]} */
    const squaresOf = (word, [x, y, isDown]) =>
      words[word].map((letter, i) => [isDown ? x : x + i, isDown ? y + i : y, letter]);

    pen.clearRect(0, 0, width, height);
    pen.font = `600 ${Math.round(side * 0.52)}px ${style.fontFamily}`;
    pen.textAlign = "center";
    pen.setLineDash([]);
    if (site.bounds && !site.finished) {
      const [left, top, wide, high] = site.bounds;
      outline(left - 0.14, top - 0.14, wide + 0.28, high + 0.28);
      Object.assign(pen, { lineWidth: devicePixelRatio, strokeStyle: faint }).stroke();
    }
    const shared = new Set(site.shared?.map(String));
    const taken = new Set();
    site.places.forEach((place, word) => {
      for (const [x, y, letter] of place ? squaresOf(word, place) : []) {
        if (!taken.has(`${x},${y}`)) tile(x, y, letter, shared.has(`${x},${y}`) ? lit : floor, ink);
        taken.add(`${x},${y}`);
      }
    });
    if (!site.held) return;

    const { word, place, as, fault } = site.held;
    const colour = { fits: good, refused: bad, placed: gold, withdrawn: muted }[as];
    for (const [x, y, letter] of squaresOf(word, place)) {
      if (as === "placed") tile(x, y, letter, gold, onGold);
      else if (!taken.has(`${x},${y}`)) tile(x, y, letter, ground, as === "fits" ? ink : colour);
    }
    Object.assign(pen, { lineWidth: Math.max(side * 0.07, 1.5), strokeStyle: colour });
    pen.setLineDash(
      {
        fits: [],
        placed: [],
        refused: [side * 0.3, side * 0.16],
        withdrawn: [side * 0.08, side * 0.12],
      }[as],
    );
    outline(
      place[0],
      place[1],
      place[2] ? 1 : words[word].length,
      place[2] ? words[word].length : 1,
    );
    pen.stroke();
    if (!fault) return;
    pen.setLineDash([]);
    pen.beginPath();
    pen.arc(...cornerOf(fault[0] + 0.5, fault[1] + 0.5), side * 0.62, 0, 2 * Math.PI);
    pen.stroke();
  }
}
