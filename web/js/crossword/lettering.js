// Writes the letters on the plates that the engine has drawn.

import { freshOverlay } from "../shell/overlay.js";

/** @import { Projection } from "../shell/types.js" */
/** @import { Letter } from "./plate-layout.js" */

/** In device pixels. Smaller letters would only be noise. */
const SMALLEST_SQUARE = 6;

/**
 * @param {Projection[]} projections
 * @param {Letter[][]} panes
 */
export function writeLetters(projections, panes) {
  const pen = freshOverlay();
  const style = getComputedStyle(pen.canvas);
  projections.forEach(({ origin, scale, clip }, pane) => {
    if (scale < SMALLEST_SQUARE) return;
    pen.save();
    pen.beginPath();
    pen.rect(...clip);
    pen.clip();
    pen.font = `600 ${Math.round(scale * 0.52)}px ${style.fontFamily}`;
    let ink = "";
    for (const [x, y, letter, colour] of panes[pane] ?? []) {
      if (colour !== ink) pen.fillStyle = style.getPropertyValue(`--maze-${(ink = colour)}`);
      pen.fillText(letter, origin[0] + x * scale, origin[1] + (y + 0.19) * scale);
    }
    pen.restore();
  });
}
