// .xlsx workbooks: unpacking their cells, and dressing a maze's tiles as a sheet.

import { fileModule } from "./file-module.js";
import { LARGEST_FILE } from "./file-size.js";
import { refusal } from "./refusal.js";
import { library } from "./library.js";

const MOST_TILES = 500_000;

/** By the symbols of a CSV export, without their costs. @type {Record<string, { value: string | number | null, fill: string, ink?: string }>} */
const LOOKS = {
  // Its fill shows how far a maze goes where it has no wall.
  0: { value: null, fill: "FFFFFF", ink: "1B2030" },
  1: { value: 1, fill: "1B2030" },
  "": { value: null, fill: "EAD2A8", ink: "1B2030" },
  S: { value: "S", fill: "FFD426", ink: "1B2030" },
  E: { value: "E", fill: "2277F5", ink: "FFFFFF" },
  "*": { value: null, fill: "FFE97A", ink: "1B2030" },
};

/** The palette that old workbooks index, from 8 on. The first eight repeat at 0. */
const INDEXED = (
  "000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF 800000 008000 000080 808000 800080 008080 " +
  "C0C0C0 808080 9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF 000080 FF00FF FFFF00 00FFFF " +
  "800080 800000 008080 0000FF 00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99 3366FF 33CCCC " +
  "99CC00 FFCC00 FF9900 FF6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333 000000"
).split(" ");

/**
 * @param {import("hucre").FillStyle | undefined} fill
 * @param {string[]} theme Dark comes before light in this, but after it in a colour's index.
 */
function colourOf(fill, theme) {
  if (fill?.type !== "pattern" || fill.pattern === "none" || fill.pattern === "gray125")
    return null;
  const { rgb, theme: slot, indexed = 0, tint = 0 } = fill.fgColor ?? {};
  const themed =
    slot === undefined
      ? undefined
      : (theme[slot < 4 ? slot ^ 1 : slot] ?? (slot % 2 ? "000000" : "FFFFFF"));
  const digits = (rgb ?? themed ?? INDEXED[indexed < 8 ? indexed : indexed - 8] ?? "FFFFFF").slice(
    -6,
  );
  return [0, 2, 4]
    .map((at) => parseInt(digits.slice(at, at + 2), 16) || 0)
    .map((level) =>
      Math.round(level + Math.min(Math.abs(tint), 1) * ((tint > 0 ? 255 : 0) - level)),
    )
    .map((level) => level.toString(16).padStart(2, "0"))
    .join("");
}

const notAWorkbook = () =>
  refusal("This zip file is not an .xlsx workbook, or is damaged or cut off.");

/**
 * An archive's files, after a check of what they expand to. One that understates its size is cut to it.
 * @param {Uint8Array} bytes
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function partsOfZip(bytes) {
  const { unzipSync } = await library("fflate");
  let total = 0;
  const filter = (/** @type {{ originalSize: number }} */ { originalSize }) =>
    (total += originalSize) <= LARGEST_FILE;
  let parts;
  try {
    parts = unzipSync(bytes, { filter });
  } catch {
    throw notAWorkbook();
  }
  if (total > LARGEST_FILE) throw refusal("The workbook expands to more than the limit of 64 MB.");
  return parts;
}

/**
 * Clew once left its floor unfilled, so that only the rows and columns that it sized, from B2 on,
 * show how far the maze goes.
 * @param {import("hucre").Sheet} sheet
 */
function cornersOfOwnMaze({ name, view, columns = [], rowDefs }) {
  const isOwn = name === "Maze" && view?.showGridLines === false && columns.length > 1 && rowDefs;
  return isOwn
    ? [
        [1, 1],
        [columns.length - 1, rowDefs.size - 1],
      ]
    : [];
}

/**
 * The visible sheets, with the cells that have a value, a fill or a border.
 * @param {Record<string, Uint8Array>} parts
 * @returns {Promise<import("../types.js").Sheet[]>}
 */
export async function sheetsOfWorkbook(parts) {
  const [{ readXlsx }, { zipSync }] = await Promise.all([library("hucre"), library("fflate")]);
  /** @type {import("hucre").Workbook} */
  const workbook = await readXlsx(zipSync(parts, { level: 0 }), { readStyles: true }).catch(() => {
    throw notAWorkbook();
  });
  const theme = workbook.themeColors ?? [];

  return workbook.sheets
    .filter(({ hidden }) => !hidden)
    .map((sheet) => {
      /** @type {import("../types.js").SheetCell[]} */
      const cells = sheet.rows.flatMap((values, row) =>
        values.flatMap((value, column) => {
          const style = sheet.cells?.get(`${row},${column}`)?.style;
          const fill = colourOf(style?.fill, theme);
          const hasBorder = Object.values(style?.border ?? {}).some((side) => side?.style);
          return value === null && fill === null && !hasBorder
            ? []
            : [[column, row, String(value ?? ""), fill]];
        }),
      );
      for (const [x, y] of cornersOfOwnMaze(sheet)) {
        if (!cells.some(([column, row]) => column === x && row === y)) cells.push([x, y, "", null]);
      }
      return { name: sheet.name, cells };
    });
}

/**
 * A workbook, or a Tiled map as Clew zips it.
 * @param {Uint8Array} bytes
 * @param {import("../types.js").Corrections} corrections
 */
export async function readZip(bytes, corrections) {
  const [parts, send] = await Promise.all([partsOfZip(bytes), fileModule()]);
  const map = Object.keys(parts).find((name) => /\.tm[jx]$/i.test(name));
  if (map) return send("readFile", { bytes: parts[map], corrections });
  const sheets = (await sheetsOfWorkbook(parts)).filter(({ cells }) => cells.length > 0);
  return send("readWorkbook", { sheets, corrections });
}

/** @param {import("../types.js").Export & { cellWidth: string, cellHeight: string }} details */
export async function writeWorkbook(details) {
  const [width, height] = [details.cellWidth, details.cellHeight].map(Number);
  if (![width, height].every((side) => side >= 4 && side <= 200)) {
    throw refusal("A cell's width and height must be from 4 to 200 pixels.", "cell");
  }
  const { bytes } = (await fileModule())("write", { ...details, format: "csv" });
  const tiles = new TextDecoder()
    .decode(bytes)
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  if (tiles.length * tiles[0].length > MOST_TILES || tiles[0].length > 16_000) {
    throw refusal(
      `A workbook takes up to ${MOST_TILES.toLocaleString("en")} tiles. For a larger maze, use CSV.`,
      "format",
    );
  }

  const size = Math.max(1, Math.floor(Math.min(width, height) * 0.55));
  const styles = new Map(
    Object.entries(LOOKS).map(([symbol, { fill, ink = fill }]) => [
      symbol,
      {
        fill: { type: "pattern", pattern: "solid", fgColor: { rgb: fill } },
        font: { name: "Arial", size, bold: true, color: { rgb: ink } },
        alignment: { horizontal: "center", vertical: "center" },
      },
    ]),
  );
  // The maze starts at B2, which leaves a margin.
  const cells = new Map();
  tiles.forEach((symbols, y) =>
    symbols.forEach((symbol, x) => {
      const [kind, cost] = symbol.split("~");
      cells.set(`${y + 1},${x + 1}`, {
        value: cost ? symbol : LOOKS[kind].value,
        style: styles.get(kind),
      });
    }),
  );
  return workbookOf([
    squaredSheet("Maze", cells, [tiles[0].length, tiles.length], [width, height]),
  ]);
}

/**
 * A sheet with no gridlines, for a grid that starts at B2.
 * @param {string} name
 * @param {Map<string, object>} cells
 * @param {number[]} size The grid's columns and rows.
 * @param {number[]} pixels A cell's width and height.
 */
export function squaredSheet(name, cells, [across, down], [width, height]) {
  // Columns are measured in digits of seven pixels, and rows in points.
  return {
    name,
    rows: [],
    cells,
    columns: Array.from({ length: across + 1 }, () => ({ width: width / 7 })),
    rowDefs: new Map(
      Array.from({ length: down + 1 }, (_, row) => [row, { height: height * 0.75 }]),
    ),
    view: { showGridLines: false },
    pageSetup: { fitToPage: true, fitToWidth: 1, fitToHeight: 1 },
  };
}

/** @param {object[]} sheets */
export async function workbookOf(sheets) {
  const { writeXlsx } = await library("hucre");
  return { bytes: await writeXlsx({ sheets, defaultFont: { name: "Arial", size: 10 } }) };
}
