// The 2D canvas that lies over the engine's, for text.

import { find, shownTab } from "./dom.js";

/** @import { Labels, Overlay } from "./types.js" */

const overlay = find("#overlay", HTMLCanvasElement);

/** What Watch has on it. @type {{ labels: Labels[], rings: Overlay | null, paint: ((pen: CanvasRenderingContext2D) => void) | null }} */
const content = { labels: [], rings: null, paint: null };
let isDue = false;

/** @param {string} name */
export const colourOf = (name) => getComputedStyle(overlay).getPropertyValue(`--maze-${name}`);

export function hideOverlay() {
  overlay.hidden = true;
}

/** Shows it, blank and of the size of the engine's canvas. */
export function freshOverlay() {
  const { width, height } = find("#canvas", HTMLCanvasElement);
  Object.assign(overlay, { width, height, hidden: false });
  const context = /** @type {CanvasRenderingContext2D} */ (overlay.getContext("2d"));
  context.textAlign = "center";
  return context;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Overlay["clip"]} clip
 * @param {() => void} draw
 */
export function within(pen, clip, draw) {
  pen.save();
  pen.beginPath();
  pen.rect(...clip);
  pen.clip();
  draw();
  pen.restore();
}

/** Writes the numbers that the panes have now. @param {CanvasRenderingContext2D} pen */
export function writeLabels(pen) {
  for (const { clip, cellSize, rows } of content.labels) {
    within(pen, clip, () => {
      Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
      pen.strokeStyle = colourOf("ground");
      let [lastHeight, lastInk] = ["", ""];
      for (const row of rows.split("\n").slice(0, -1)) {
        const [x, y, height, ink, ...parts] = row.split(",");
        const text = parts.join();
        if (height !== lastHeight) pen.font = `600 ${(lastHeight = height)}px Inter, sans-serif`;
        if (ink !== lastInk) pen.fillStyle = colourOf((lastInk = ink));
        pen.lineWidth = 0.26 * Number(height);
        // A contour's name may run over its neighbours, but a cell's number must not.
        const widest = /^[fgh] \d/.test(text) ? undefined : 0.85 * cellSize;
        pen.strokeText(text, Number(x), Number(y), widest);
        pen.fillText(text, Number(x), Number(y), widest);
      }
    });
  }
}

/**
 * Rings the cells that the inspector is talking about.
 * @param {CanvasRenderingContext2D} pen
 * @param {Overlay} rings
 */
function drawRings(pen, { cellSize, line, chosen }) {
  for (const [colour, centre] of Object.entries({ path: line, head: chosen })) {
    if (!centre) continue;
    pen.beginPath();
    pen.arc(centre[0], centre[1], Math.max(0.56 * cellSize, 8 * devicePixelRatio), 0, 2 * Math.PI);
    for (const [index, stroke] of ["ground", colour].entries()) {
      pen.lineWidth = (5 - 2.5 * index) * devicePixelRatio;
      pen.strokeStyle = colourOf(stroke);
      pen.stroke();
    }
  }
}

function redraw() {
  isDue = false;
  if (shownTab() !== "watch") return;
  const { labels, rings, paint } = content;
  if (labels.length === 0 && !paint && !rings?.line && !rings?.chosen) return hideOverlay();
  const pen = freshOverlay();
  writeLabels(pen);
  if (rings) within(pen, rings.clip, () => drawRings(pen, rings));
  paint?.(pen);
}

/** Several parts can change in a frame, and it is drawn once. @param {Partial<typeof content>} changes */
export function updateOverlay(changes) {
  Object.assign(content, changes);
  if (!isDue) queueMicrotask(redraw);
  isDue = true;
}
