// Does one job for the command: node helper.js JOB. It reads a line of JSON and then any bytes, and
// writes the file, or with the status 2 its refusal.

import { buffer } from "node:stream/consumers";
import { parsedRecipe } from "../../web/js/shell/files/book/recipe.js";
import { partsOfZip, sheetsOfWorkbook } from "../../web/js/shell/files/workbook.js";
import { asClewError, ClewError } from "./arguments.js";
import { wordListOf, worksheetOf, writeBook, writePuzzle, writeScene } from "./files.js";

/** @param {{ bytes: Uint8Array, notices: string[] }} written */
function told({ bytes, notices }) {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  for (const notice of notices) process.stderr.write(`clew: ${notice}\n`);
  return bytes;
}

/** @param {number} share */
const showProgress = (share) =>
  process.stderr.isTTY &&
  process.stderr.write(`\rMaking the book: ${Math.round(100 * share)}%. Ctrl-C cancels.`);

/** @type {Record<string, (details: any, bytes: Uint8Array) => Promise<string | Uint8Array>>} */
const JOBS = {
  pdf: async (details) => told(await worksheetOf(details.scene, details)),
  xlsx: ({ scene, pane, solution }) => writeScene(scene, "xlsx", { pane, solution }),
  "crossword-pdf": ({ puzzle, ...options }) => writePuzzle(puzzle, "pdf", options),
  "crossword-xlsx": ({ puzzle }) => writePuzzle(puzzle, "xlsx", {}),
  book: async (_, bytes) =>
    told(await writeBook(parsedRecipe(new TextDecoder().decode(bytes)), showProgress)),
  sheets: async (_, bytes) =>
    JSON.stringify(
      (await sheetsOfWorkbook(await partsOfZip(bytes))).filter(({ cells }) => cells.length > 0),
    ),
  wordList: (_, bytes) => wordListOf(bytes),
};

const input = await buffer(process.stdin);
const end = input.indexOf("\n");
try {
  const details = JSON.parse(input.subarray(0, end).toString());
  process.stdout.write(
    await JOBS[process.argv[2]](details, new Uint8Array(input.subarray(end + 1))),
  );
} catch (error) {
  if (!(asClewError(error) instanceof ClewError)) throw error;
  process.stdout.write(error.message);
  process.exitCode = 2;
}
