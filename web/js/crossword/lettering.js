// Writes the letters on the plates that the engine has drawn.

import { freshOverlay } from "../shell/overlay.js";

/** @import { Lettering } from "../shell/types.js" */

/** In device pixels. Smaller letters would only be noise. */
const SMALLEST_SQUARE = 6;

/**
 * @param {Lettering[]} panes
 * @param {string[][]} spellings
 */
export function writeLetters(panes, spellings) {
  const pen = freshOverlay();
  const style = getComputedStyle(pen.canvas);
  panes.forEach(({ origin, scale, across, clip, words }) => {
    if (scale < SMALLEST_SQUARE) return;
    pen.save();
    pen.beginPath();
    pen.rect(...clip);
    pen.clip();
    pen.font = `600 ${Math.round(scale * 0.52)}px ${style.fontFamily}`;
    // Where two words cross, only the later one writes.
    const squares = new Map(
      words.flatMap(([word, left, top, isDown, colour]) =>
        spellings[word].map((letter, i) => {
          const [x, y] = isDown ? [left, top + i] : [left + i, top];
          return [`${x},${y}`, { x, y, letter, colour }];
        }),
      ),
    );
    let ink = "";
    for (const { x, y, letter, colour } of squares.values()) {
      if (colour !== ink) pen.fillStyle = style.getPropertyValue(`--maze-${(ink = colour)}`);
      pen.fillText(letter, origin[0] + (across * x + 0.5) * scale, origin[1] + (y + 0.69) * scale);
    }
    pen.restore();
  });
}
