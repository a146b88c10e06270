// Runs one job at a time for the Open and Export dialogs.

import { Refusal } from "../module.js";
import { layOutBook } from "./book/layout.js";
import { writeBook } from "./book/pdf.js";
import { wordListsIn, writeCrosswordWorkbook } from "./crossword-workbook.js";
import { writeCrosswordPdf } from "./crossword-pdf.js";
import { fileModule } from "./file-module.js";
import { writeHandout } from "./handout.js";
import { library } from "./library.js";
import { readFiles } from "./reading.js";
import { writeWorkbook } from "./workbook.js";
import { writeWorksheet } from "./worksheet.js";

/** @import { Export, Written } from "../types.js" */

/** @typedef {typeof JOBS} Jobs */

/** @type {{ writeFrame(...frame: unknown[]): void, finish(): void, bytes(): Written["bytes"] }} */
let gif;

const JOBS = {
  read: readFiles,
  /** @param {Export & { format: string | null }} details */
  preview: async (details) => (await fileModule())("preview", details),
  /** @param {Export & { x: number, y: number }} details */
  placeInPreview: async (details) => (await fileModule())("placeInPreview", details),
  /** @param {Export & { format: string }} details */
  write: async (details) => (await fileModule())("write", details),
  /** @param {import("../types.js").SeedSearch} details */
  findSeed: async (details) => (await fileModule())("findSeed", details),
  /** @param {{ recipe: unknown }} details */
  bookPages: ({ recipe }) => layOutBook(recipe, (progress) => postMessage({ progress })),
  /** @param {{ recipe: unknown }} details */
  book: ({ recipe }) => writeBook(recipe, (progress) => postMessage({ progress })),
  xlsx: writeWorkbook,
  wordLists: wordListsIn,
  crosswordWorkbook: writeCrosswordWorkbook,
  crosswordPdf: writeCrosswordPdf,
  /** @param {import("./worksheet.js").Details} details */
  pdf: (details) => writeWorksheet(details, (progress) => postMessage({ progress })),

  /** @param {import("./handout.js").Details} details */
  handout: (details) => writeHandout(details, (progress) => postMessage({ progress })),

  /**
   * @param {Export & { name: string }} details
   * @returns {Promise<Written>}
   */
  async tiled(details) {
    const tileset = `${details.name}-tiles.png`;
    const { zipSync } = await library("fflate");
    const send = await fileModule();
    const [map, tiles] = [send("write", { ...details, format: "tiled", tileset }), send("tileset")];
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
    return { bytes: last ? gif.bytes() : new Uint8Array() };
  },
};

addEventListener("message", async (/** @type {MessageEvent} */ { data: { job, details } }) => {
  try {
    postMessage({ result: await JOBS[/** @type {keyof Jobs} */ (job)](details) });
  } catch (error) {
    if (error instanceof Refusal)
      postMessage({ problem: { field: error.field, message: error.message } });
    // A rejection would not reach the page.
    else reportError(error);
  }
});
