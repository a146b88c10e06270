// A crossword on paper: its grid, its clues in columns, and a page of answers. Lengths are in points.

import { beginPdf, INK, MUTED } from "./pdf.js";

/** @import { Puzzle } from "../crossword-types.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Room */

const LARGEST_SQUARE = 28;
/** With squares smaller than this, which are hard to write in, the grid gets the whole page. */
const CRAMPED_SQUARE = 17;
const COLUMNS = 3;
const GAP = 18;
const NUMBER_ROOM = 20;

/**
 * @param {any} pdf
 * @param {Puzzle} puzzle
 * @param {Room} room
 * @param {boolean} solved
 * @returns {number} The height that it took.
 */
function drawGrid(pdf, { width, height, letters, numbers, enclosed }, room, solved) {
  const side = Math.min(room.width / width, room.height / height, LARGEST_SQUARE);
  const left = room.x + (room.width - width * side) / 2;
  const cornerOf = (/** @type {number} */ square) => [
    left + (square % width) * side,
    room.y + Math.floor(square / width) * side,
  ];
  for (const square of enclosed)
    pdf
      .rect(...cornerOf(square), side, side)
      .lineWidth(0.4)
      .fillAndStroke(INK, INK);
  letters.forEach((letter, square) => {
    if (!letter) return;
    const [x, y] = cornerOf(square);
    pdf
      .lineWidth(Math.min(0.8, side / 24))
      .rect(x, y, side, side)
      .stroke(INK);
    if (numbers[square])
      pdf
        .fontSize(side * 0.27)
        .fillColor(INK)
        .text(String(numbers[square]), x + side * 0.06, y + side * 0.03, { lineBreak: false });
    if (!solved) return;
    const across = pdf.fontSize(side * 0.54).widthOfString(letter);
    pdf.fillColor(INK).text(letter, x + (side - across) / 2, y + side * 0.25, { lineBreak: false });
  });
  return height * side;
}

/**
 * @param {any} pdf
 * @param {Puzzle["clues"]} clues
 * @param {Room} first
 * @param {() => Room} nextPage
 */
function drawClues(pdf, clues, first, nextPage) {
  const columnWidth = (first.width + GAP) / COLUMNS - GAP;
  const options = { width: columnWidth - NUMBER_ROOM };
  const items = [false, true]
    .flatMap((down) =>
      clues
        .filter((clue) => clue.down === down)
        .map((clue, index) => ({ ...clue, heads: index === 0 })),
    )
    .map((item) => ({
      ...item,
      height: pdf.fontSize(9.5).heightOfString(item.text, options) + 4 + (item.heads ? 26 : 0),
    }));
  let left = items.reduce((sum, { height }) => sum + height, 0);
  let [room, column, used] = [first, 0, 0];
  // The columns of the last page are about level.
  let level = left / COLUMNS;
  for (const { number, down, text, heads, height } of items) {
    while (used + height > room.height ? used > 0 || room === first : used >= level) {
      [column, used] = [(column + 1) % COLUMNS, 0];
      if (column === 0) room = nextPage();
      level = left / (COLUMNS - column) + 1;
    }
    const [x, y] = [room.x + column * (columnWidth + GAP), room.y + used + (heads ? 26 : 0)];
    if (heads)
      pdf
        .fontSize(12)
        .fillColor(INK)
        .text(down ? "Down" : "Across", x, y - 19, { lineBreak: false });
    pdf.fontSize(9.5).fillColor(MUTED).text(String(number), x, y, { lineBreak: false });
    pdf.fillColor(INK).text(text, x + NUMBER_ROOM, y, options);
    used += height;
    left -= height;
  }
}

/** @param {{ puzzle: Puzzle, paper: string, answers: boolean }} details */
export async function writeCrosswordPdf({ puzzle, paper, answers }) {
  const title = puzzle.title.normalize() || "Crossword";
  const { pdf, requireGlyphs, addPage, finish } = await beginPdf(paper, title);
  requireGlyphs(title + puzzle.clues.map(({ answer, text }) => answer + text).join(""));

  const page = addPage(title);
  const most = Math.max(page.height * 0.62, Math.min(puzzle.height * CRAMPED_SQUARE, page.height));
  const taken = drawGrid(pdf, puzzle, { ...page, height: most }, false) + GAP;
  drawClues(pdf, puzzle.clues, { ...page, y: page.y + taken, height: page.height - taken }, () =>
    addPage(title),
  );
  if (answers) drawGrid(pdf, puzzle, addPage(`${title} · Answers`), true);
  return { bytes: await finish() };
}
