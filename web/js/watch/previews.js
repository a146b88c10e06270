// Plays the tiny mazes in a menu of mazes or solvers, for as long as it is open.

import { reducedMotion } from "../shell/dom.js";

/** @import { Engine } from "../shell/engine.js" */

const CARVING_MS = 4500;
const RESTING_MS = 1500;
const FRAME_MS = 50;

/**
 * @param {Engine} engine
 * @param {HTMLDialogElement} dialog
 */
export function animatePreviews(engine, dialog) {
  const canvases = [...dialog.querySelectorAll("canvas")];
  if (canvases.length === 0) return;
  const [width, height] = engine.to("previews")("size");
  for (const canvas of canvases) Object.assign(canvas, { width, height });

  /** @param {number} share */
  const paint = (share) => {
    for (const canvas of canvases) {
      const { bytes } = engine.to("previews")("paint", { of: canvas.dataset.of ?? "", share });
      const pixels = new Uint8ClampedArray(bytes.buffer);
      canvas
        .getContext("2d", { willReadFrequently: true })
        ?.putImageData(new ImageData(pixels, width), 0, 0);
    }
  };
  if (reducedMotion.matches) return paint(1);

  // It opens part of the way through, so that there is something to see at once.
  const began = performance.now() - CARVING_MS / 4;
  const tick = () => paint(((performance.now() - began) % (CARVING_MS + RESTING_MS)) / CARVING_MS);
  tick();
  const timer = setInterval(tick, FRAME_MS);
  dialog.addEventListener("close", () => clearInterval(timer), { once: true });
}
