// Records Watch as a GIF, by going to one step after another and copying the canvas.

import { find } from "../dom.js";
import { Cancelled } from "./file-worker.js";

/** @import { Store } from "../store.js" */
/** @import { FileWorker } from "./file-worker.js" */

const FRAME_MS = 80;
const LAST_FRAME_MS = 2500;
const LONGEST_SIDE = 720;

/**
 * The steps to show. Each phase gets at least a third of the time, however few steps it has.
 * @param {number} carving
 * @param {number} steps
 * @param {number} frames
 */
function stepsToShow(carving, steps, frames) {
  const split = Math.min(Math.max(carving / (steps || 1), 1 / 3), 2 / 3);
  const stepAt = (/** @type {number} */ share) =>
    share < split
      ? (carving * share) / split
      : carving + ((steps - carving) * (share - split)) / (1 - split);
  return Array.from({ length: frames + 1 }, (_, frame) => Math.round(stepAt(frame / frames)));
}

/**
 * The part of the canvas that has the panes' mazes, in its own pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} boxes Each as left, top, right and bottom.
 */
function frameOf(canvas, boxes) {
  const [left, top] = [0, 1].map((edge) => Math.max(Math.min(...boxes.map((box) => box[edge])), 0));
  const right = Math.min(Math.max(...boxes.map((box) => box[2])), canvas.width);
  const bottom = Math.min(Math.max(...boxes.map((box) => box[3])), canvas.height);
  return [left, top, right - left, bottom - top].map(Math.round);
}

/**
 * @param {Store} store
 * @param {FileWorker} fileWorker
 * @param {number} seconds
 * @param {(share: number) => void} onProgress
 * @param {() => boolean} isCancelled
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer> }>}
 */
export async function recordGif(store, fileWorker, seconds, onProgress, isCancelled) {
  const { engine } = store;
  const canvas = find("#canvas", HTMLCanvasElement);
  const before = store.status;
  /** @type {(step?: number) => Promise<void>} With none, it goes to the end. */
  const reach = async (step) => {
    if (step === undefined) engine.send("toEnd");
    else engine.send("scrub", { step });
    do {
      await new Promise(requestAnimationFrame);
      if (isCancelled()) throw new Cancelled();
    } while (store.status.busy);
  };

  try {
    engine.send("pause");
    await reach();
    const steps = stepsToShow(
      store.status.carveSteps ?? 0,
      store.status.step,
      Math.round((seconds * 1000) / FRAME_MS),
    );
    const [left, top, width, height] = frameOf(canvas, engine.send("boxes"));
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    const copy = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      copy.getContext("2d", { willReadFrequently: true })
    );
    context.fillStyle = getComputedStyle(canvas).getPropertyValue("--maze-ground");
    context.imageSmoothingQuality = "high";

    let bytes = new Uint8Array();
    for (const [index, step] of steps.entries()) {
      await reach(step);
      // The canvas can be read only in the task that drew it.
      engine.to("canvas")("redraw");
      context.fillRect(0, 0, copy.width, copy.height);
      context.drawImage(canvas, left, top, width, height, 0, 0, copy.width, copy.height);
      const last = index + 1 === steps.length;
      const image = context.getImageData(0, 0, copy.width, copy.height);
      ({ bytes } = await fileWorker.run("gifFrame", {
        image,
        delay: last ? LAST_FRAME_MS : FRAME_MS,
        first: index === 0,
        last,
      }));
      onProgress(index / steps.length);
    }
    return { bytes };
  } finally {
    engine.send("cancel");
    engine.send("scrub", { step: before.step });
    if (before.playing) engine.send("play");
  }
}
