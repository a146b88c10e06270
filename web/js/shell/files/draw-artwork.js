// Draws a maze's artwork in a PDF.

import { INK } from "./pdf.js";
import { GAP } from "./worksheet-layout.js";

/** @import { Artwork } from "../types.js" */
/** @import { Room } from "./worksheet-layout.js" */

/**
 * @param {any} pdf
 * @param {string} path As SVG spells it.
 * @param {string | number[]} colour
 * @param {number} width With 0, it is filled.
 * @param {boolean} [squareEnds]
 */
export function drawPath(pdf, path, colour, width, squareEnds) {
  if (width === 0) pdf.fillColor(colour).path(path).fill();
  else
    pdf
      .strokeColor(colour)
      .lineWidth(width)
      .lineCap(squareEnds ? "square" : "round")
      .lineJoin(squareEnds ? "miter" : "round")
      .path(path)
      .stroke();
}

/**
 * @param {any} pdf
 * @param {Artwork} artwork
 * @param {Room} room
 * @param {boolean} solved
 * @returns {Room} What it took, without the artwork's own margin.
 */
export function drawArtwork(pdf, { box, layers, labels }, room, solved) {
  const [width, height] = [box[2] + 2 * box[0], box[3] + 2 * box[1]];
  const scale = Math.min(room.width / width, room.height / height, 48);
  const taken = {
    x: room.x + (room.width - width * scale) / 2,
    y: room.y + Math.min((room.height - height * scale) / 2, 3 * GAP),
    width: width * scale,
    height: height * scale,
  };
  pdf.save().translate(taken.x, taken.y).scale(scale);
  for (const { id, colour, width: thickness, squareEnds, data } of layers) {
    if (id !== "solution" || solved) drawPath(pdf, data, colour, thickness, squareEnds);
  }
  pdf.restore();
  for (const { x, y, height: size, text } of labels) {
    const left = taken.x + x * scale - pdf.fontSize(size * scale).widthOfString(text) / 2;
    pdf
      .fillColor(INK)
      .text(text, left, taken.y + y * scale, { lineBreak: false, baseline: "middle" });
  }
  return taken;
}
