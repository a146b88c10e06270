// Runs one job at a time for the Open and Export dialogs.

import { Refusal } from "../engine.js";
import { wordListsIn, writeCrosswordBook } from "./crossword-book.js";
import { writeCrosswordPdf } from "./crossword-pdf.js";
import { askFileModule, library } from "./file-module.js";
import { readFiles } from "./reading.js";
import { writeWorkbook } from "./workbook.js";
import { writeWorksheet } from "./worksheet.js";

/** @type {any} */
let gif;

/** @type {Record<string, (details: any) => Promise<unknown>>} */
const JOBS = {
  read: readFiles,
  preview: (details) => askFileModule("preview", details),
  write: (details) => askFileModule("write", details),
  xlsx: writeWorkbook,
  wordLists: wordListsIn,
  crosswordBook: writeCrosswordBook,
  crosswordPdf: writeCrosswordPdf,
  pdf: (details) => writeWorksheet(details, (progress) => postMessage({ progress })),

  async tiled(details) {
    const tileset = `${details.name}-tiles.png`;
    const { zipSync } = await library("fflate");
    const map = await askFileModule("write", { ...details, tileset });
    const tiles = await askFileModule("tileset", {});
    return { bytes: zipSync({ [`${details.name}.tmj`]: map.bytes, [tileset]: tiles.bytes }) };
  },

  /** @param {{ image: ImageData, delay: number, first: boolean, last: boolean }} frame */
  async gifFrame({ image, delay, first, last }) {
    const { GIFEncoder, applyPalette, quantize } = await library("gifenc");
    if (first) gif = GIFEncoder();
    const palette = quantize(image.data, 128);
    gif.writeFrame(applyPalette(image.data, palette), image.width, image.height, {
      palette,
      delay,
    });
    if (last) gif.finish();
    return last ? { bytes: gif.bytes() } : {};
  },
};

addEventListener("message", async (/** @type {MessageEvent} */ { data: { job, details } }) => {
  try {
    postMessage({ result: await JOBS[job](details) });
  } catch (error) {
    if (error instanceof Refusal)
      postMessage({ problem: { field: error.field, message: error.message } });
    // A rejection would not reach the page.
    else reportError(error);
  }
});
