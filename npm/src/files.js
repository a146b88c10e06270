// Reading, writing, crosswords and books, by the same code as the page's Worker.

import { writeCrosswordPdf } from "../../web/js/shell/files/crossword-pdf.js";
import {
  wordListsIn,
  writeCrosswordWorkbook,
} from "../../web/js/shell/files/crossword-workbook.js";
import { readZip, writeWorkbook } from "../../web/js/shell/files/workbook.js";
import { writeWorksheet } from "../../web/js/shell/files/worksheet.js";
import { bytesOfData, ClewError, optionsOf } from "./arguments.js";
import { fileModule, puzzleModule } from "./file-module.js";

export { writeBook } from "../../web/js/shell/files/book/pdf.js";

const OF_READING = [
  "wall",
  "as",
  "legend",
  "layer",
  "edges",
  "encoding",
  "directed",
  "start",
  "goal",
];
const OF_WRITING = [
  "solution",
  "width",
  "look",
  "tileset",
  "title",
  "paper",
  "count",
  "perPage",
  "length",
  "effort",
  "pane",
];
const OF_CROSSWORD = ["seed", "title", "count", "width", "height", "effort", "builder", "turkish"];
const BINARY = ["png", "puz"];

/** @type {(format: string, written: { bytes: Uint8Array }) => string | Uint8Array} */
const resultOf = (format, { bytes }) =>
  BINARY.includes(format) ? bytes : new TextDecoder().decode(bytes);

/** @param {unknown} name */
function paperOf(name = "a4") {
  const paper = String(name).toUpperCase();
  if (paper === "A4" || paper === "LETTER") return paper;
  throw new ClewError("paper", "The paper must be a4 or letter.");
}

/** @type {(name: string, value: unknown) => boolean} */
function switchOf(name, value = false) {
  if (typeof value === "boolean") return value;
  throw new ClewError(name, `The ${name} must be true or false.`);
}

export const catalogue = async () => (await fileModule())("catalogue");

/** @type {(data: unknown, options: unknown) => Promise<import("../../web/js/shell/types.js").Reading>} */
export async function readData(data, options) {
  const {
    legend = {},
    edges = [0, 0, 0, 0],
    directed,
    start,
    goal,
    ...rest
  } = optionsOf(options, OF_READING);
  if (
    !Array.isArray(edges) ||
    edges.length !== 4 ||
    !edges.every((edge) => Number.isInteger(edge) && Math.abs(edge) <= 4096)
  )
    throw new ClewError(
      "edges",
      "The edges must be four whole numbers: top, right, bottom and left.",
    );
  if (![undefined, "blocks", "lines"].includes(rest.as))
    throw new ClewError("as", 'The option as must be "blocks" or "lines".');
  const corrections = {
    ...rest,
    edges,
    start: start && String(start),
    goal: goal && String(goal),
    legend: Object.entries(legend ?? {}).map(([symbol, role]) => [symbol, String(role)]),
    directed: directed === undefined ? undefined : String(Number(switchOf("directed", directed))),
  };
  const bytes = await bytesOfData(data);
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  const reading = isZip
    ? await readZip(bytes, corrections)
    : (await fileModule())("readFile", { bytes, corrections });
  if ("trace" in reading)
    throw new ClewError("data", "The data is a trace of a search, and not a maze.");
  if (reading.problem) throw new ClewError(reading.problem.field, reading.problem.message);
  return reading;
}

/** @type {(scene: object, options: Record<string, any>) => Promise<{ bytes: Uint8Array, notices: string[] }>} */
export async function worksheetOf(
  scene,
  { title = "", paper, count = 1, perPage = 1, solution, pane, length, effort },
) {
  if (![1, 2, 3, 4, 5, 6].includes(Number(perPage)))
    throw new ClewError("perPage", "The mazes on each page must be from 1 to 6.");
  const { isSeeded } = (await fileModule())("measure", { scene });
  if (!isSeeded && Number(count) !== 1)
    throw new ClewError("count", "A drawing is the same for every seed, so its count must be 1.");
  const details = {
    scene,
    pane,
    length,
    effort,
    count,
    perPage,
    title: String(title),
    paper: paperOf(paper),
  };
  return writeWorksheet(
    { ...details, answers: solution, fromSeeds: isSeeded, address: null },
    () => {},
  );
}

/** @type {(scene: object, format: unknown, options: unknown) => Promise<string | Uint8Array>} */
export async function writeScene(scene, format, options) {
  const given = optionsOf(options, OF_WRITING);
  const details = {
    ...given,
    scene,
    solution: switchOf("solution", given.solution),
    tileset: String(given.tileset ?? "tiles.png"),
  };
  if (format === "pdf") return (await worksheetOf(scene, details)).bytes;
  if (format === "xlsx")
    return (await writeWorkbook({ ...details, cellWidth: 18, cellHeight: 18 })).bytes;
  const send = await fileModule();
  if (format === "tileset") return send("tileset").bytes;
  return resultOf(format, send("write", { ...details, format: String(format) }));
}

/** A workbook's first sheet as text, or any other file as it is. @param {Uint8Array} bytes */
export async function wordListOf(bytes) {
  const [{ data }] = await wordListsIn({ file: new Blob([bytes]) });
  return data;
}

/** @type {(words: unknown, options: unknown) => Promise<object>} */
export async function buildCrossword(words, options) {
  const { builder, ...rest } = optionsOf(options, OF_CROSSWORD);
  const send = await puzzleModule();
  const list = Array.isArray(words)
    ? { entries: words }
    : send("planOfList", { bytes: await wordListOf(await bytesOfData(words)) });
  const plan = { ...list, ...rest, build: builder };
  return { ...send("build", { plan }), plan };
}

/** @type {(puzzle: any, format: unknown, options: unknown) => Promise<string | Uint8Array>} */
export async function writePuzzle(puzzle, format, options) {
  const { paper, solution } = optionsOf(options, ["solution", "paper"]);
  const answers = switchOf("solution", solution);
  if (!Array.isArray(puzzle?.clues))
    throw new ClewError("puzzle", "The puzzle must be one that crossword() gave.");
  if (format === "pdf")
    return (await writeCrosswordPdf({ puzzle, paper: paperOf(paper), answers })).bytes;
  if (format === "xlsx") return (await writeCrosswordWorkbook({ puzzle })).bytes;
  return resultOf(
    format,
    (await puzzleModule())("write", {
      plan: puzzle.plan,
      format: String(format),
      solution: answers,
    }),
  );
}
