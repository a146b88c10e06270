// The 2D canvas that lies over the engine's, for text.

import { find } from "./dom.js";

/** @import { Overlay } from "./types.js" */

const overlay = find("#overlay", HTMLCanvasElement);

export function hideOverlay() {
  overlay.hidden = true;
}

/** Shows it, blank and of the size of the engine's canvas. */
export function freshOverlay() {
  const { width, height } = find("#canvas", HTMLCanvasElement);
  Object.assign(overlay, { width, height, hidden: false });
  const context = /** @type {CanvasRenderingContext2D} */ (overlay.getContext("2d"));
  context.textAlign = "center";
  return context;
}

/**
 * Writes cells' numbers, and rings the cells that the inspector is talking about.
 * @param {Overlay | null} content
 */
export function drawOverlay(content) {
  if (!content || !(content.line || content.chosen || content.labels.length > 0))
    return hideOverlay();
  const context = freshOverlay();
  const style = getComputedStyle(overlay);
  const [ink, ground] = ["head", "ground"].map((name) => style.getPropertyValue(`--maze-${name}`));
  const { clip, cellSize, labels } = content;
  context.rect(...clip);
  context.clip();

  /**
   * @param {[number, number] | null} centre
   * @param {string} colour
   */
  const ring = (centre, colour) => {
    if (!centre) return;
    context.beginPath();
    context.arc(...centre, Math.max(0.56 * cellSize, 8 * devicePixelRatio), 0, 2 * Math.PI);
    for (const [index, stroke] of [ground, colour].entries()) {
      context.lineWidth = (5 - 2.5 * index) * devicePixelRatio;
      context.strokeStyle = stroke;
      context.stroke();
    }
  };
  ring(content.line, style.getPropertyValue("--maze-path"));
  ring(content.chosen, ink);

  const size = Math.min(0.3 * cellSize, 20 * devicePixelRatio);
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.strokeStyle = ground;
  context.fillStyle = ink;
  /** @type {(text: string, x: number, y: number, height: number) => void} */
  const write = (text, x, y, height) => {
    context.font = `600 ${height}px Inter, sans-serif`;
    context.lineWidth = 0.26 * height;
    context.strokeText(text, x, y, 0.85 * cellSize);
    context.fillText(text, x, y, 0.85 * cellSize);
  };
  const hasRoomForParts = cellSize >= 52 * devicePixelRatio;
  for (const [x, y, text, parts] of labels) {
    const both = parts && hasRoomForParts;
    write(text, x, both ? y - 0.25 * size : y, size);
    if (both) write(parts, x, y + 0.65 * size, 0.6 * size);
  }
}
