// Unpacks the files that C++ cannot, and hands each to its reader.

import { Refusal } from "../module.js";
import { fileModule } from "./file-module.js";
import { refusal } from "./refusal.js";
import { layOut } from "./graph-layout.js";
import { checkedSize } from "./file-size.js";
import { readZip } from "./workbook.js";

/** @import { Corrections } from "../types.js" */

const MOST_PIXELS = 64_000_000;

/** @param {Uint8Array} bytes */
const openingOf = (bytes) => String.fromCharCode(...bytes.subarray(0, 32));

/** @param {File} file */
async function bytesOf(file) {
  checkedSize(file);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw refusal(`“${file.name}” cannot be read. It may be a folder, or may have been moved.`);
  }
}

/**
 * PNG, JPEG and plain BMP go to the decoder that the command uses, so that both read them alike.
 * @param {File} file
 * @param {Corrections} corrections
 */
async function readOtherPicture(file, corrections) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw refusal("This picture is damaged or cut off.");
  });
  const { width, height } = bitmap;
  /** @param {import("../types.js").Bytes} bytes */
  const read = async (bytes) =>
    (await fileModule())("readPixels", { width, height, bytes, corrections });
  if (width * height > MOST_PIXELS) return read("");
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.drawImage(bitmap, 0, 0);
  return read(context.getImageData(0, 0, width, height).data);
}

/**
 * @param {{ files: File[], corrections: Corrections }} details One maze, and perhaps its scenarios.
 */
export async function readFiles({ files, corrections }) {
  const contents = await Promise.all(files.map(bytesOf));
  const scenarios =
    files.length > 1 ? contents.findIndex((bytes) => /^\W*version\s/i.test(openingOf(bytes))) : -1;
  if (files.length > (scenarios < 0 ? 1 : 2))
    throw refusal("Open one maze at a time, or a Moving AI map with its scenarios.");
  const [file, bytes] = scenarios === 0 ? [files[1], contents[1]] : [files[0], contents[0]];

  const opening = openingOf(bytes);
  const isPackedBmp = opening.startsWith("BM") && (bytes[30] === 1 || bytes[30] === 2);
  const send = await fileModule();
  let reading;
  if (opening.startsWith("PK\x03\x04")) {
    reading = await readZip(bytes, corrections);
  } else if (/^(GIF8|RIFF....WEBP|....ftypavif)/s.test(opening) || isPackedBmp) {
    reading = await readOtherPicture(file, corrections);
  } else {
    reading = send("readFile", { bytes, corrections });
  }
  if ("graph" in reading && reading.graph?.edges) {
    const places = await layOut(reading.graph.nodes, reading.graph.edges);
    reading = send("readFile", { bytes, corrections: { ...corrections, places } });
  }
  if ("trace" in reading) return reading;
  try {
    if (scenarios >= 0)
      reading.scenarios = send("readScenarios", {
        scene: reading.scene,
        bytes: contents[scenarios],
      });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reading.problem = { field: error.field, message: error.message };
  }
  return reading;
}
