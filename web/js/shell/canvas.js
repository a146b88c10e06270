// What the canvas needs from the page beyond SDL's own listeners.

import { fit } from "./camera.js";
import { byId, lightTheme, shownTab } from "./dom.js";
import { say, withdraw } from "./messages.js";

/** @import { Engine } from "./engine.js" */

/** A lost WebGL context that has not come back by now is reported. */
const CONTEXT_PATIENCE_MS = 3000;
/** A press that moves further than this many pixels is a drag. */
const CLICK_SLOP = 5;

/** In the canvas's own pixels. @param {PointerEvent} event */
export const pointOf = (event) =>
  [event.offsetX, event.offsetY].map((css) => css * devicePixelRatio);

/**
 * @param {HTMLCanvasElement} canvas With `data-tool` while a tool takes its presses.
 * @param {(point: number[]) => void} listener
 * @param {boolean} [picks] While the canvas has `data-picking`, only such a listener hears, and else only the others.
 */
export function onCanvasClick(canvas, listener, picks = false) {
  let pressed = { x: 0, y: 0 };
  canvas.addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
  canvas.addEventListener("pointerup", (event) => {
    const moved = Math.hypot(event.x - pressed.x, event.y - pressed.y);
    const isHeard = !canvas.dataset.tool && picks === "picking" in canvas.dataset;
    if (event.button === 0 && moved < CLICK_SLOP && isHeard) listener(pointOf(event));
  });
}

/**
 * SDL listens for `mouseup` on the whole document and cancels it, which leaves spinners counting and
 * sliders stuck. Call this before SDL starts, so that it comes first.
 * @param {HTMLCanvasElement} canvas
 */
export function keepSdlToCanvas(canvas) {
  let isPressed = false;
  canvas.addEventListener("mousedown", () => (isPressed = true));
  document.addEventListener("mouseup", (event) => {
    if (!isPressed) event.stopImmediatePropagation();
    isPressed &&= event.buttons !== 0;
  });
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 */
function followPointers(engine, canvas) {
  canvas.addEventListener("pointerdown", (event) => {
    // Capture keeps a drag going outside the canvas, and outside the window.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
    // SDL cancels the press, which would otherwise have taken the focus from a field.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  canvas.addEventListener(
    "dblclick",
    () => ["watch", "crossword"].includes(shownTab()) && !canvas.dataset.tool && fit({ engine }),
  );

  // SDL would drop these moves, so a stroke that came back would jump across the maze.
  /** @param {MouseEvent} event */
  const onMove = (event) => {
    if (event.target !== canvas || event.buttons === 0) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    if (x >= 0 && x < 1 && y >= 0 && y < 1) return;
    event.stopPropagation();
    // A change of layout can leave the canvas no room in mid-drag.
    if (width === 0 || height === 0) return;
    engine.to("canvas")("dragOutside", { x: x * canvas.width, y: y * canvas.height });
  };
  // And it would take this for a lifted finger, and keep a stroke that the system cut short.
  /** @param {TouchEvent} event */
  const onCancel = (event) => {
    if (event.target !== canvas) return;
    event.stopPropagation();
    engine.to("canvas")("cancelTouches");
  };
  byId("stage").addEventListener("mousemove", onMove, { capture: true });
  byId("stage").addEventListener("touchcancel", onCancel, { capture: true });
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas With `data-resting` while its context is given up on purpose.
 */
function followContext(engine, canvas) {
  let isReported = false;
  let timer = 0;
  /** @param {string} text */
  const report = (text) => {
    const action = { label: "Reload", run: () => location.reload() };
    if (!isReported) say("graphics", { text, action, isWarning: true });
    isReported = true;
  };

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // This asks for it to be restored.
    engine.to("canvas")("contextLost");
    timer = setInterval(() => {
      if (document.hidden || "resting" in canvas.dataset) return;
      report("The browser has taken away Clew's graphics, so the maze cannot be drawn.");
    }, CONTEXT_PATIENCE_MS);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearInterval(timer);
    withdraw("graphics");
    isReported = false;
    engine.to("canvas")("contextRestored");
  });
  engine.onShaderRefused = () => {
    if (canvas.getContext("webgl2")?.isContextLost()) return;
    report(
      "This device's graphics driver refused one of Clew's shaders, so the maze cannot be drawn. Another browser or a newer driver may take it.",
    );
  };
}

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 */
export function setUpCanvas(engine, canvas) {
  const sendPalette = () => {
    const style = getComputedStyle(canvas);
    /** @type {string[]} */
    const names = engine.to("canvas")("colourNames");
    const colours = Object.fromEntries(
      names.map((name) => [name, style.getPropertyValue(`--maze-${name}`).trim()]),
    );
    engine.to("canvas")("palette", { colours });
  };
  sendPalette();
  lightTheme.addEventListener("change", sendPalette);
  followPointers(engine, canvas);
  followContext(engine, canvas);
}
