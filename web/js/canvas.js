// What the canvas needs from the page beyond SDL's own listeners.

import { lightTheme, shownTab } from "./dom.js";

/** @import { Engine } from "./engine.js" */

/**
 * @param {Engine} engine
 * @param {HTMLCanvasElement} canvas
 */
export function setUpCanvas(engine, canvas) {
  const sendPalette = () => {
    const style = getComputedStyle(canvas);
    /** @type {string[]} */
    const names = engine.send("colourNames");
    const colours = Object.fromEntries(
      names.map((name) => [name, style.getPropertyValue(`--maze-${name}`).trim()]),
    );
    engine.send("palette", { colours });
  };
  sendPalette();
  lightTheme.addEventListener("change", sendPalette);

  canvas.addEventListener("pointerdown", (event) => {
    // Capture keeps a drag going outside the canvas, and outside the window.
    if (event.pointerType === "mouse") canvas.setPointerCapture(event.pointerId);
    // SDL cancels the press, which would otherwise have taken the focus from a field.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  canvas.addEventListener(
    "dblclick",
    () => ["watch", "crossword"].includes(shownTab()) && engine.send("fit", { to: shownTab() }),
  );

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // This asks for it to be restored.
    engine.send("contextLost");
  });
  canvas.addEventListener("webglcontextrestored", () => engine.send("contextRestored"));
}
