// Unpacks the files that C++ cannot, and hands each to its reader.

import { askFileModule, refusal } from "./file-module.js";
import { cellsOfWorkbook, LARGEST_FILE } from "./workbook.js";

const MOST_PIXELS = 64_000_000;

/**
 * @typedef {object} Reading
 * @property {import("../types.js").Scene} scene
 * @property {string} understood
 * @property {string[]} notices
 * @property {boolean} wasTraced
 * @property {string} wall
 * @property {string[]} wallChoices
 * @property {{ start: string, goal: string, length: number }[]} [scenarios]
 */

/** @param {Uint8Array} bytes */
const openingOf = (bytes) => String.fromCharCode(...bytes.subarray(0, 16));

/** @param {File} file */
async function bytesOf(file) {
  if (file.size > LARGEST_FILE) throw refusal("The file is over the limit of 64 MB.");
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw refusal(`“${file.name}” cannot be read. It may be a folder, or may have been moved.`);
  }
}

/**
 * PNG and JPEG go to the decoder that the command uses, so that both read them alike.
 * @param {File} file
 * @param {object} corrections
 */
async function readOtherPicture(file, corrections) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw refusal("This picture is damaged or cut off.");
  });
  const { width, height } = bitmap;
  if (width * height > MOST_PIXELS) return askFileModule("readPixels", { width, height });
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.drawImage(bitmap, 0, 0);
  return askFileModule(
    "readPixels",
    { ...corrections, width, height },
    context.getImageData(0, 0, width, height).data,
  );
}

/**
 * @param {{ files: File[], corrections: object }} details One maze, and perhaps its scenarios.
 * @returns {Promise<Reading>}
 */
export async function readFiles({ files, corrections }) {
  const contents = await Promise.all(files.map(bytesOf));
  const scenarios =
    files.length > 1 ? contents.findIndex((bytes) => /^\W*version\s/i.test(openingOf(bytes))) : -1;
  if (files.length > (scenarios < 0 ? 1 : 2))
    throw refusal("Open one maze at a time, or a Moving AI map with its scenarios.");
  const [file, bytes] = scenarios === 0 ? [files[1], contents[1]] : [files[0], contents[0]];

  const opening = openingOf(bytes);
  /** @type {{ result: Reading }} */
  let answer;
  if (opening.startsWith("PK\x03\x04")) {
    const { cells, notices } = await cellsOfWorkbook(bytes);
    answer = await askFileModule("readSheet", { ...corrections, cells });
    answer.result.notices.push(...notices);
  } else if (/^(GIF8|RIFF....WEBP|BM....\0\0\0\0|....ftypavif)/s.test(opening)) {
    answer = await readOtherPicture(file, corrections);
  } else {
    answer = await askFileModule("readFile", corrections, bytes);
  }
  const reading = answer.result;
  if (scenarios >= 0)
    reading.scenarios = (
      await askFileModule("readScenarios", { scene: reading.scene }, contents[scenarios])
    ).result;
  return reading;
}
