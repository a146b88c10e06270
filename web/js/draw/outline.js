// Makes the drawing's outline from a word or a picture.

import { decodeImage } from "../shell/assets.js";
import { byId, input } from "../shell/dom.js";
import { onFirstUse } from "../shell/first-use.js";
import { Refusal } from "../shell/module.js";

/** @import { Store } from "../shell/store.js" */

/** @import { Drafts } from "./drafts.js" */

const LONGEST_SIDE = 900;
const LONGEST_TEXT = 60;
const MOST_LINES = 4;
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

/** A word to a line, until there are so many that the shortest neighbours must share. @param {string} text */
function linesOfWords(text) {
  const lines = text.trim().split(/\s+/);
  while (lines.length > MOST_LINES) {
    const joined = lines.slice(1).map((line, index) => `${lines[index]} ${line}`);
    const shortest = joined.findIndex(({ length }) =>
      joined.every((other) => other.length >= length),
    );
    lines.splice(shortest, 2, joined[shortest]);
  }
  return lines;
}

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
 * @returns {(picture: File, openAsMaze?: () => void) => void} Offers a picture as the outline.
 */
export function setUpOutline(store, drafts) {
  const note = byId("outline-result");
  const send = store.engine.to("draw");
  const figureDialog = onFirstUse(store, async () =>
    (await import("./figure-dialog.js")).setUpFigureDialog(send),
  );

  /**
   * Throws a Refusal, and leaves the board as it is, if there is no outline in the picture.
   * @param {string} name
   * @param {ImageData} image
   * @param {import("../shell/types.js").FigureSettings} settings
   * @param {number} rows The square cells that it needs from top to bottom.
   */
  const cut = (name, { width, height, data }, settings, rows) => {
    const figure = { width, height, bytes: data, settings };
    const room = send("roomFor", { ...figure, rows });
    if (room && !drafts.beginBlank(room.shape, room.size)) return;
    const pieces = drafts.branch(name, () => send("outline", figure));
    store.setProblem(null, "edit");
    note.textContent = [
      room
        ? `It needed more cells, so this is a new drawing of ${room.size.replace("x", " × ")}.`
        : "This is a new drawing.",
      pieces > 1 && `Its ${pieces} pieces are bridged.`,
    ]
      .filter(Boolean)
      .join(" ");
  };
  /** @param {() => Promise<void>} work */
  const attempt = async (work) => {
    note.textContent = "";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      store.setProblem({ field: "outline", message: error.message }, "edit");
    }
  };

  byId("outline-form").addEventListener("submit", () =>
    attempt(async () => {
      const { value } = input("outline-word");
      if ([...value].length > LONGEST_TEXT)
        throw new Refusal({
          field: "outline",
          message: `An outline's words may have up to ${LONGEST_TEXT} characters.`,
        });
      const lines = linesOfWords(value);
      cut(
        lines.join(" "),
        await pictureOfWords(lines),
        { fillInside: false },
        CELLS_TO_A_LINE * (lines.length + 0.4),
      );
    }),
  );
  /** @type {(file: File, openAsMaze?: () => void) => void} */
  const offerPicture = (file, openAsMaze) =>
    attempt(async () => {
      const image = await pictureIn(file);
      const name = file.name.replace(/\.\w+$/, "");
      (await figureDialog())?.({
        image,
        openAsMaze,
        use: (settings) => cut(name, image, settings, CELLS_TO_A_PICTURE),
      });
    });
  const picker = input("outline-file");
  byId("outline-picture").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) offerPicture(file);
    picker.value = "";
  });
  return offerPicture;
}
