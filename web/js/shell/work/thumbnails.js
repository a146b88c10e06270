// A small picture of each item, made when it is first shown.

import { make } from "../dom.js";
import { Refusal } from "../module.js";
import { Cancelled, FileWorker } from "../files/file-worker.js";

/** @import { Item } from "./items.js" */

const [WIDTH, HEIGHT, MARGIN] = [300, 200, 12];
const [WORDS, LETTERS] = [6, 10];

const fileWorker = new FileWorker();
/** By content, which is replaced whenever it changes. @type {WeakMap<object, HTMLCanvasElement>} */
const made = new WeakMap();

/**
 * The scale and the corner at which something fits in the middle.
 * @type {(width: number, height: number) => [scale: number, left: number, top: number]}
 */
function fitted(width, height) {
  const scale = Math.min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height);
  return [scale, (WIDTH - scale * width) / 2, (HEIGHT - scale * height) / 2];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {(string | null)[][]} rows Of letters, with null where there is no square.
 */
function drawSquares(pen, rows) {
  const [side, left, top] = fitted(Math.max(...rows.map((row) => row.length), 4), rows.length);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", strokeStyle: "#737a8a" });
  Object.assign(pen, { font: `600 ${0.6 * side}px Inter, sans-serif`, fillStyle: "#1b2030" });
  rows.forEach((row, y) =>
    row.forEach((letter, x) => {
      if (letter === null) return;
      pen.strokeRect(left + x * side, top + y * side, side, side);
      pen.fillText(letter, left + (x + 0.5) * side, top + (y + 0.55) * side);
    }),
  );
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {object} scene
 */
async function drawMaze(pen, scene) {
  const { bytes } = await fileWorker.run("preview", { scene, format: null });
  if (bytes.length === 0) return;
  const image = await createImageBitmap(new Blob([bytes]));
  const [scale, left, top] = fitted(image.width, image.height);
  const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) =>
    Math.ceil(scale * side),
  );
  const small = await createImageBitmap(image, {
    resizeWidth,
    resizeHeight,
    resizeQuality: "high",
  });
  pen.drawImage(small, Math.round(left), Math.round(top));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Item} item
 */
async function draw(pen, { kind, content }) {
  if (kind === "drawing") await drawMaze(pen, content.scene);
  const section = kind === "book" ? content.recipe.sections.find(({ maze }) => maze) : undefined;
  if (section)
    await drawMaze(pen, { ...section.maze, ...(section.from && { size: section.from }) });
  const [slide] = kind === "lesson" ? content.lesson.slides : [];
  if (slide) {
    const fields = Object.fromEntries(new URLSearchParams(String(slide.link).slice(1)));
    await drawMaze(pen, { ...fields, drawing: slide.drawing ?? fields.drawing });
  }
  if (kind === "program" && content.setup) await drawMaze(pen, content.setup);
  if (kind === "code" || (kind === "program" && !content.setup)) {
    Object.assign(pen, { font: "22px monospace", fillStyle: "#1b2030" });
    for (const [index, line] of content.source.split("\n", WORDS).entries())
      pen.fillText(line, 2 * MARGIN, 40 + 28 * index);
  }
  if (kind === "list") {
    const answers = content.plan.entries.slice(0, WORDS).map(([answer]) => answer.toUpperCase());
    drawSquares(
      pen,
      answers.map((answer) => [...answer].slice(0, LETTERS)),
    );
  }
  if (kind === "puzzle") {
    const width = parseInt(content.grid);
    const answers = content.grid.replace(/^\d+ /, "").split(",");
    const squares = answers.map((answer, at) => (answer ? (content.written[at] ?? "") : null));
    const rows = Array.from({ length: Math.ceil(squares.length / width) }, (_, y) =>
      squares.slice(y * width, (y + 1) * width),
    );
    drawSquares(pen, rows);
  }
}

/** @type {Promise<void>} */
let queue = Promise.resolve();

/** It is blank until its turn comes. @param {Item} item */
export function thumbnailOf(item) {
  const known = made.get(item.content);
  if (known) return known;
  const canvas = make("canvas", { width: WIDTH, height: HEIGHT, "aria-hidden": true });
  const { content } = item;
  made.set(content, canvas);
  queue = queue.then(async () => {
    try {
      if (!canvas.closest("dialog[open]")) throw new Cancelled();
      await draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), item);
    } catch (error) {
      if (error instanceof Cancelled) made.delete(content);
      // Opening a damaged item says what is wrong with it.
      else if (!(error instanceof Refusal)) reportError(error);
    }
  });
  return canvas;
}

/** Gives up those that are under way. */
export const stopThumbnails = () => fileWorker.stop();
