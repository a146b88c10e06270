// Writes a book's pages as a PDF for a printer.

import { drawPath } from "../draw-artwork.js";
import { beginPdf } from "../pdf.js";
import { layOutBook } from "./layout.js";

/** As inks, so that black is one plate and not a mix of four. */
const [BLACK, WHITE] = [100, 0].map((key) => [0, 0, 0, key]);
/** The same recipe gives the same bytes, so the file has no date of its own. */
const CreationDate = new Date(Date.UTC(2000, 0));
const SHARE_OF_MAKING = 0.7;

/**
 * @param {any} pdf
 * @param {import("./marks.js").Mark} mark
 */
function draw(pdf, mark) {
  if ("text" in mark) {
    pdf
      .fontSize(mark.size)
      .fillColor(BLACK)
      .text(mark.text, mark.x, mark.y, { lineBreak: false, baseline: "alphabetic" });
    return;
  }
  const { path, x, y, scale, width, isSquare, isWhite } = mark;
  pdf.save().translate(x, y).scale(scale);
  drawPath(pdf, path, isWhite ? WHITE : BLACK, width, isSquare);
  pdf.restore();
}

/**
 * @param {unknown} recipe
 * @param {(share: number) => void} onProgress
 */
export async function writeBook(recipe, onProgress) {
  const { title, author, paper, pages, notices } = await layOutBook(recipe, (share) =>
    onProgress(SHARE_OF_MAKING * share),
  );
  const { pdf, finish } = await beginPdf("A4", title, {
    CreationDate,
    ...(author && { Author: author }),
  });
  for (const [index, { trimmed, marks }] of pages.entries()) {
    pdf.addPage({ size: paper, margin: 0 });
    // The margins above and below are equal, so it does not matter that a PDF counts from the bottom.
    const { x, y, width, height } = trimmed;
    Object.assign(pdf.page.dictionary.data, {
      TrimBox: [x, y, x + width, y + height],
      BleedBox: [0, 0, ...paper],
    });
    for (const mark of marks) draw(pdf, mark);
    onProgress(SHARE_OF_MAKING + ((1 - SHARE_OF_MAKING) * index) / pages.length);
  }
  return { bytes: await finish(), notices };
}
