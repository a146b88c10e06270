// Word lists from files and workbooks, and a crossword as a workbook.

import { checkedSize } from "./file-size.js";
import { refusal } from "./refusal.js";
import { partsOfZip, sheetsOfWorkbook, squaredSheet, workbookOf } from "./workbook.js";

/** @import { Puzzle } from "../crossword-types.js" */

const SQUARE_PIXELS = 34;

/**
 * A file as it is, or each sheet of a workbook as text with tabs.
 * @param {{ file: File }} details
 */
export async function wordListsIn({ file }) {
  checkedSize(file);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "PK\x03\x04")
    return [{ name: "", data: bytes }];

  const lists = (await sheetsOfWorkbook(await partsOfZip(bytes))).flatMap(({ name, cells }) => {
    const filled = cells.filter(([, , value]) => value.trim());
    const left = filled.reduce((least, [column]) => Math.min(least, column), Infinity);
    /** @type {string[][]} */
    const rows = [];
    for (const [column, row, value] of filled)
      (rows[row] ??= [])[column - left] = `"${value.replace(/\s+/g, " ").replaceAll('"', '""')}"`;
    const isOneColumn = filled.every(([column]) => column === left);
    const data = rows
      .map((row) => (isOneColumn ? row[0].slice(1, -1).replaceAll('""', '"') : row.join("\t")))
      .join("\n");
    return filled.length > 0 ? [{ name, data }] : [];
  });
  if (lists.length === 0) throw refusal("The workbook is empty.");
  // In a workbook that Clew wrote, the other sheets are grids.
  const isOurs = lists.map(({ name }) => name).join() === "Crossword,Solution,Words";
  return isOurs ? [{ ...lists[2], name: "" }] : lists;
}

/** @param {{ puzzle: Puzzle }} details */
export async function writeCrosswordWorkbook({ puzzle }) {
  const { width, height, letters, numbers, clues, enclosed, isRightToLeft } = puzzle;
  const line = { style: "thin", color: { rgb: "1B2030" } };
  const border = { top: line, left: line, right: line, bottom: line };
  const numbered = {
    border,
    font: { name: "Arial", size: 7 },
    alignment: { horizontal: "left", vertical: "top" },
  };
  const lettered = {
    border,
    font: { name: "Arial", size: 14, bold: true },
    alignment: { horizontal: "center", vertical: "center" },
  };
  const block = { fill: { type: "pattern", pattern: "solid", fgColor: { rgb: "1B2030" } } };
  const bold = { font: { name: "Arial", bold: true, size: 11 } };

  const grids = [false, true].map((solved) => {
    const cells = new Map();
    letters.forEach((letter, square) => {
      const cell = solved
        ? { value: letter, style: lettered }
        : { value: numbers[square] || null, style: numbered };
      if (letter) cells.set(`${Math.floor(square / width) + 1},${(square % width) + 1}`, cell);
    });
    for (const square of enclosed)
      cells.set(`${Math.floor(square / width) + 1},${(square % width) + 1}`, {
        value: null,
        style: block,
      });
    // The clues go under the puzzle.
    let row = height + 1;
    for (const down of solved ? [] : [false, true]) {
      cells.set(`${(row += 1)},1`, { value: down ? "Down" : "Across", style: bold });
      for (const { number, text } of clues.filter((clue) => clue.down === down)) {
        cells.set(`${(row += 1)},1`, {
          value: number,
          style: { alignment: { horizontal: "left" } },
        });
        cells.set(`${row},2`, { value: text });
      }
      row += 1;
    }
    const sheet = squaredSheet(
      solved ? "Solution" : "Crossword",
      cells,
      [width, height],
      [SQUARE_PIXELS, SQUARE_PIXELS],
    );
    return { ...sheet, view: { ...sheet.view, rightToLeft: isRightToLeft } };
  });
  const words = {
    name: "Words",
    rows: [
      ["Answer", "Clue", "Place"],
      ...clues.map(({ answer, text, number, down }) => [
        answer,
        text,
        `${number} ${down ? "Down" : "Across"}`,
      ]),
    ],
    cells: new Map(
      ["Answer", "Clue", "Place"].map((value, column) => [`0,${column}`, { value, style: bold }]),
    ),
    columns: [22, 70, 12].map((digits) => ({ width: digits })),
    view: { showGridLines: false },
    pageSetup: { fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
  };
  return workbookOf([...grids, words]);
}
