// Lays out the panes' cards, and tells the engine where on the canvas to draw.

import { describeCanvas, mazeInWords } from "./description.js";
import { byId, setAttribute } from "./dom.js";
import { followLayout } from "./layout.js";
import { formatNumber } from "./numbers.js";
import { PaneCard, titleOf, verdictOf } from "./pane-card.js";

/** @import { Store } from "./store.js" */

// In CSS pixels.
const CARD_CHROME = 76;
const SNUG_CARD = 440;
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

  const layOut = followLayout(store.engine, canvas, "watch", () => {
    const room = grid.getBoundingClientRect();
    const columns = bestColumns(cards.length, store.report.aspect, room);
    grid.style.setProperty("--columns", String(columns));
    grid.classList.toggle(
      "tight",
      room.width / columns < TIGHT_CARD || room.height / Math.ceil(cards.length / columns) < 200,
    );
    grid.classList.toggle("snug", room.width / columns < SNUG_CARD);
    grid.classList.toggle("tiny", room.width / columns < TINY_CARD);

    return cards.map(({ viewport }) => viewport);
  });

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

  store.onStatus(({ panes, busy, playing, seeking, step }) => {
    setAttribute(byId("stage"), "aria-busy", String(busy));
    // In mid-seek the pictures stand still, so the counts beneath them do too.
    if (!seeking) panes.forEach((pane, index) => cards[index]?.showStatus(pane));
    if (busy) return;
    const { scene } = store;
    describeCanvas(
      `A ${mazeInWords(scene)}, ${playing ? "playing" : `at step ${formatNumber(step)}`}`,
      ...panes
        .slice(0, scene.gen.length)
        .map((pane, index) =>
          [
            `${titleOf(store, "gen", scene.gen[index])}, then ${titleOf(store, "solve", scene.solve[index])}`,
            pane.start && pane.goal && `from ${pane.start} to ${pane.goal}`,
            verdictOf(pane)[0].replace(/ ·|…/, ""),
          ]
            .filter(Boolean)
            .join(", "),
        ),
    );
  });
}
