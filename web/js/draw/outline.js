// Makes the drawing's outline from a word or a picture.

import { decodeImage } from "../shell/assets.js";
import { byId, input } from "../shell/dom.js";
import { Refusal } from "../shell/module.js";

/** @import { Store } from "../shell/store.js" */

/** @import { Drafts } from "./drafts.js" */

const LONGEST_SIDE = 1400;
const LETTER_PIXELS = 160;
const CELLS_TO_A_LINE = 22;
const CELLS_TO_A_PICTURE = 44;

/** @type {(width: number, height: number) => OffscreenCanvasRenderingContext2D} */
const contextOf = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d", {
      willReadFrequently: true,
    })
  );

/** @param {string[]} lines */
async function pictureOfWords(lines) {
  const font = `900 ${LETTER_PIXELS}px Inter, system-ui, sans-serif`;
  await document.fonts.load(font, lines.join()).catch(() => {});
  const ruler = Object.assign(contextOf(1, 1), { font });
  const width = Math.max(...lines.map((line) => ruler.measureText(line).width)) + LETTER_PIXELS / 2;
  const context = contextOf(width, LETTER_PIXELS * (lines.length + 0.4));
  Object.assign(context, { font, textAlign: "center" });
  lines.forEach((line, index) => context.fillText(line, width / 2, LETTER_PIXELS * (index + 1)));
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** @param {File} file */
async function pictureIn(file) {
  const image = await decodeImage(file).catch(() => {
    throw new Refusal({
      field: "outline",
      message: `“${file.name}” is not a picture, or is damaged.`,
    });
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const context = contextOf(image.width * scale, image.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/**
 * @param {Store} store
 * @param {Drafts} drafts
 */
export function setUpOutline(store, drafts) {
  const note = byId("outline-result");

  /**
   * @param {string} name
   * @param {Promise<ImageData>} picture
   * @param {number} rows The square cells that it needs from top to bottom.
   */
  const cut = async (name, picture, rows) => {
    note.textContent = "";
    try {
      const image = await picture;
      const send = store.engine.to("draw");
      const room = send("roomFor", {
        aspect: image.width / image.height,
        rows,
      });
      if (room && !drafts.beginBlank(room.shape, room.size)) return;
      const pieces = drafts.branch(name, () =>
        send("outline", { width: image.width, height: image.height, bytes: image.data }),
      );
      store.setProblem(null, "edit");
      note.textContent = [
        room
          ? `It needed more cells, so this is a new drawing of ${room.size.replace("x", " × ")}.`
          : "This is a new drawing.",
        pieces > 1 && `Its ${pieces} pieces are bridged.`,
      ]
        .filter(Boolean)
        .join(" ");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      store.setProblem({ field: "outline", message: error.message }, "edit");
    }
  };

  byId("outline-form").addEventListener("submit", () => {
    const lines = input("outline-word").value.trim().split(/\s+/).slice(0, 4);
    cut(lines.join(" "), pictureOfWords(lines), CELLS_TO_A_LINE * (lines.length + 0.4));
  });
  /** @param {File} file */
  const cutPicture = (file) =>
    cut(file.name.replace(/\.\w+$/, ""), pictureIn(file), CELLS_TO_A_PICTURE);
  const picker = input("outline-file");
  byId("outline-picture").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) cutPicture(file);
    picker.value = "";
  });
  // A picture dropped anywhere else is opened as a maze.
  byId("outline").addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    cutPicture(file);
  });
}
