// Lays out the panes' cards, and tells the engine where on the canvas to draw.

import { byId, setAttribute } from "./dom.js";
import { PaneCard, verdictOf } from "./pane-card.js";

/** @import { Store } from "./store.js" */

// In CSS pixels.
const CARD_CHROME = 76;
const TIGHT_CARD = 350;
const TINY_CARD = 250;

/**
 * The number of columns that shows the mazes largest.
 * @param {number} panes
 * @param {number} aspect
 * @param {{ width: number, height: number }} room
 */
function bestColumns(panes, aspect, { width, height }) {
  /** @param {number} columns */
  const mazeWidth = (columns) =>
    Math.min(width / columns, (height / Math.ceil(panes / columns) - CARD_CHROME) * aspect);
  let best = 1;
  for (let columns = 2; columns <= panes && width / columns > 170; columns += 1) {
    if (mazeWidth(columns) > mazeWidth(best)) best = columns;
  }
  return best;
}

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function setUpStage(store, canvas) {
  const grid = byId("panes");
  /** @type {PaneCard[]} */
  const cards = [];
  /** @type {ResizeObserverSize | undefined} */
  let exactSize;
  let lastLayout = "";

  const layOut = () => {
    const room = grid.getBoundingClientRect();
    const columns = bestColumns(cards.length, store.report.aspect, room);
    grid.style.setProperty("--columns", String(columns));
    grid.classList.toggle(
      "tight",
      room.width / columns < TIGHT_CARD || room.height / Math.ceil(cards.length / columns) < 200,
    );
    grid.classList.toggle("tiny", room.width / columns < TINY_CARD);

    // One canvas pixel must be one screen pixel. Only the observer knows how the browser rounded,
    // but under an emulated pixel ratio it reports CSS pixels.
    const frame = canvas.getBoundingClientRect();
    /** @type {(css: number, exact: number | undefined) => number} */
    const pixels = (css, exact) => {
      const estimate = css * devicePixelRatio;
      return Math.max(1, exact && Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
    };
    /** @param {number} css */
    const scaled = (css) => Math.round(css * devicePixelRatio);
    const layout = {
      width: pixels(frame.width, exactSize?.inlineSize),
      height: pixels(frame.height, exactSize?.blockSize),
      pixelRatio: devicePixelRatio,
      viewports: cards.map(({ viewport }) => {
        const { x, y, width, height } = viewport.getBoundingClientRect();
        return {
          x: scaled(x - frame.x),
          y: scaled(y - frame.y),
          width: scaled(width),
          height: scaled(height),
        };
      }),
    };
    if (JSON.stringify(layout) === lastLayout) return;
    lastLayout = JSON.stringify(layout);
    store.engine.send("layout", layout);
  };

  store.onScene((scene) => {
    for (const card of cards.splice(scene.gen.length)) card.element.remove();
    while (cards.length < scene.gen.length) {
      const card = new PaneCard(store, cards.length);
      cards.push(card);
      grid.append(card.element);
    }
    for (const card of cards) card.showScene();
    layOut();
  });

  store.onStatus(({ panes, busy, playing, seeking }) => {
    setAttribute(byId("stage"), "aria-busy", String(busy));
    // In mid-seek the pictures stand still, so the counts beneath them do too.
    if (!seeking) panes.forEach((pane, index) => cards[index]?.showStatus(pane));
    if (busy || playing) return;
    const verdicts = panes.map((pane) => verdictOf(pane)[0]).join("; ");
    setAttribute(
      canvas,
      "aria-label",
      `A ${store.scene.shape} maze of size ${store.scene.size}. ${verdicts}`,
    );
  });

  const observer = new ResizeObserver(([entry]) => {
    exactSize = entry.devicePixelContentBoxSize?.[0];
    layOut();
  });
  observer.observe(
    canvas,
    "devicePixelContentBoxSize" in ResizeObserverEntry.prototype
      ? { box: "device-pixel-content-box" }
      : {},
  );
  const watchPixelRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      watchPixelRatio,
      { once: true },
    );
    layOut();
  };
  watchPixelRatio();
}
