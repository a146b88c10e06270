// The Export button's popup, on the Crossword tab.

import { decodeImage } from "../shell/assets.js";
import { byId, find, input } from "../shell/dom.js";
import { download } from "../shell/download.js";
import { FileWorker, reportingTo } from "../shell/files/file-worker.js";
import { openPopup } from "../shell/popup.js";

/** @import { Plan } from "../shell/crossword-types.js" */
/** @import { Sender } from "../shell/module.js" */

const PNG_SCALE = 2;

/** @param {Blob} svg */
async function pngOf(svg) {
  const image = await decodeImage(svg);
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/**
 * @param {Sender<"crossword">} send
 * @param {() => Plan} plan
 * @returns {() => void} Opens it.
 */
export function setUpExport(send, plan) {
  const dialog = find("#cw-export", HTMLDialogElement);
  const format = find("#cw-format", HTMLSelectElement);
  const error = find(".field-error", HTMLElement, dialog);
  const answers = input("cw-answers");
  const fileWorker = new FileWorker();

  /** @returns {Promise<[extension: string, file: Blob]>} */
  const write = async () => {
    const { value } = format;
    /** @type {(id: string, solution: boolean) => BlobPart[]} */
    const written = (id, solution) => [send("write", { format: id, solution }).bytes];
    if (value.endsWith("puz")) return [value, new Blob(written(value, true))];
    // This also refuses a puzzle with no words.
    const svg = new Blob(written("svg", answers.checked), { type: "image/svg+xml" });
    if (value === "svg" || value === "png")
      return [value, value === "svg" ? svg : await pngOf(svg)];
    const details = { puzzle: send("puzzle"), paper: value, answers: answers.checked };
    const { bytes } = await fileWorker.run(
      value === "xlsx" ? "crosswordWorkbook" : "crosswordPdf",
      details,
    );
    return [value === "xlsx" ? value : "pdf", new Blob([bytes])];
  };

  format.addEventListener("change", () => {
    error.textContent = "";
    answers.disabled = /puz|xlsx/.test(format.value);
    answers.checked = !/svg|png/.test(format.value);
  });
  byId("cw-download").addEventListener("click", () =>
    reportingTo(error, async () => {
      const [extension, file] = await write();
      const words = (plan().title || plan().seed).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      download(`${["crossword", ...words.slice(0, 6)].join("-")}.${extension}`, file);
    }),
  );
  dialog.addEventListener("close", () => fileWorker.stop());
  return () => openPopup(dialog, byId("show-export"));
}
