// Draws two facing pages of a book.

/** @import { Book, Page } from "./layout.js" */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Page} page
 */
function drawPage(pen, { trimmed, marks }) {
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, trimmed.width, trimmed.height);
  pen.translate(-trimmed.x, -trimmed.y);
  for (const mark of marks) {
    pen.save();
    pen.fillStyle = pen.strokeStyle = "isWhite" in mark && mark.isWhite ? "#fff" : "#000";
    if ("text" in mark) {
      pen.font = `500 ${mark.size}px Inter, sans-serif`;
      pen.fillText(mark.text, mark.x, mark.y, mark.width);
    } else {
      pen.transform(mark.scale, 0, 0, mark.scale, mark.x, mark.y);
      Object.assign(pen, {
        lineWidth: mark.width,
        lineCap: mark.isSquare ? "square" : "round",
        lineJoin: mark.isSquare ? "miter" : "round",
      });
      if (mark.width === 0) pen.fill(new Path2D(mark.path));
      else pen.stroke(new Path2D(mark.path));
    }
    pen.restore();
  }
}

/**
 * They are shown as they will be once trimmed.
 * @param {HTMLCanvasElement} canvas
 * @param {Book} book
 * @param {number} spread From 0, which has only the first page.
 * @returns {number[]} The numbers of the pages.
 */
export function drawSpread(canvas, { pages }, spread) {
  const { width, height } = pages[0].trimmed;
  const scale = (Math.max(devicePixelRatio, 1.5) * Math.max(canvas.clientWidth, 300)) / (2 * width);
  Object.assign(canvas, {
    width: Math.round(2 * width * scale),
    height: Math.round(height * scale),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const shown = [2 * spread, 2 * spread + 1].filter((number) => pages[number - 1]);
  for (const number of shown) {
    pen.setTransform(scale, 0, 0, scale, (number % 2) * width * scale, 0);
    drawPage(pen, pages[number - 1]);
  }
  pen.resetTransform();
  pen.fillStyle = "#0003";
  pen.fillRect(width * scale - 1, 0, 2, canvas.height);
  return shown;
}
