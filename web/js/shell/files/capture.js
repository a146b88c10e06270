// Pictures of what Watch is showing, at any size and with each maze whole.

import { byId, find, make } from "../dom.js";
import { lendLayout } from "../layout.js";
import { Refusal } from "../module.js";
import { writeLabels } from "../overlay.js";
import { Figure, fontOf } from "./figure.js";
import { Cancelled } from "./file-worker.js";

/** @import { Store } from "../store.js" */

/** @param {string} name */
const colourOf = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

const tooLarge = () =>
  new Refusal({
    field: "",
    message: "This device cannot draw so large a picture. Choose a smaller size.",
  });

/** The engine draws for it on the page's own canvas. */
export class Capture {
  #store;
  #isCancelled;
  #source = find("#canvas", HTMLCanvasElement);
  /** It holds the last picture taken. */
  canvas = make("canvas");

  /**
   * @param {Store} store
   * @param {() => boolean} isCancelled
   */
  constructor(store, isCancelled) {
    this.#store = store;
    this.#isCancelled = isCancelled;
  }

  /** Waits until what was last asked of the engine is drawn. */
  async settle() {
    do {
      await new Promise(requestAnimationFrame);
      if (this.#isCancelled()) throw new Cancelled();
    } while (this.#store.status.busy);
  }

  /**
   * @param {Figure} figure
   * @param {number} scale Device pixels to each of the figure's.
   */
  async shoot(figure, scale) {
    const { engine } = this.#store;

    const scaled = (/** @type {number} */ length) => Math.round(length * scale);
    const size = { width: scaled(figure.width), height: scaled(figure.height) };
    const viewports = figure.boxes.map(({ x, y, width, height }) => ({
      x: scaled(x),
      y: scaled(y),
      width: scaled(width),
      height: scaled(height),
    }));
    engine.send("layout", { ...size, pixelRatio: scale, fitsWhole: true, viewports });
    await this.settle();

    // The engine's canvas can be read only in the task that drew it.
    engine.to("canvas")("redraw");
    const { drawingBufferWidth, drawingBufferHeight } = this.#source.getContext("webgl2") ?? {};
    const pen = Object.assign(this.canvas, size).getContext("2d", { willReadFrequently: true });
    if (!pen || drawingBufferWidth !== size.width || drawingBufferHeight !== size.height)
      throw tooLarge();
    pen.fillStyle = colourOf("maze-ground");
    pen.fillRect(0, 0, size.width, size.height);
    pen.drawImage(this.#source, 0, 0);
    writeLabels(pen);
    pen.scale(scale, scale);
    for (const words of figure.words()) {
      pen.font = fontOf(words);
      pen.fillStyle = colourOf(words.colour);
      pen.textAlign = words.endsThere ? "right" : "left";
      pen.fillText(words.text, words.x, words.y);
    }
    return pen;
  }

  /** The captures that are under way or waiting. @type {Promise<unknown>} */
  static #queue = Promise.resolve();

  /**
   * Pauses the run for some work, while the page shows a still copy of its mazes.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  during(work) {
    const turn = Capture.#queue.then(async () => {
      this.#store.engine.send("pause");
      await this.settle();
      this.#store.engine.to("canvas")("redraw");
      const still = make("canvas", {
        id: "still",
        width: this.#source.width,
        height: this.#source.height,
      });
      still.getContext("2d")?.drawImage(this.#source, 0, 0);
      byId("stage").prepend(still);
      try {
        return await lendLayout(work);
      } finally {
        requestAnimationFrame(() => still.remove());
      }
    });
    Capture.#queue = turn.catch(() => {});
    return turn;
  }
}

/**
 * @param {Store} store
 * @param {number} longestSide In pixels.
 * @param {() => boolean} isCancelled
 */
export async function screenAsPng(store, longestSide, isCancelled) {
  const capture = new Capture(store, isCancelled);
  const figure = new Figure(store, store.scene.gen.length);
  await capture.during(() =>
    capture.shoot(figure, longestSide / Math.max(figure.width, figure.height)),
  );
  /** @type {Blob | null} */
  const file = await new Promise((done) => capture.canvas.toBlob(done));
  if (!file) throw tooLarge();
  return file;
}

/** @param {Store} store */
export async function screenAsSvg(store) {
  const { engine } = store;
  await engine.parts.load("figure").catch(() => {
    throw new Refusal({
      field: "",
      message: "That part of Clew failed to load. Check your connection.",
    });
  });
  const figure = new Figure(store, store.scene.gen.length);
  const { width, height } = figure;
  const panes = figure.boxes.map(
    ({ x, y, ...size }, pane) =>
      `<g transform="translate(${x} ${y})">${engine.to("figure")("svg", { pane, ...size })}</g>`,
  );
  const texts = figure.words().map(({ text, x, y, size, weight, colour, endsThere }) => {
    const escaped = new XMLSerializer().serializeToString(new Text(text.replace(/\p{Cc}/gu, " ")));
    return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${colourOf(colour)}" text-anchor="${endsThere ? "end" : "start"}">${escaped}</text>`;
  });
  const markup = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Inter, Helvetica, Arial, sans-serif">`,
    `<rect width="${width}" height="${height}" fill="${colourOf("maze-ground")}"/>`,
    ...panes,
    ...texts,
    "</svg>\n",
  ];
  return new Blob([markup.join("\n")], { type: "image/svg+xml" });
}
