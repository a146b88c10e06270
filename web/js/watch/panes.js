// Lays out the panes' cards, and tells the engine where on the canvas to draw.

import { describeCanvas, mazeInWords } from "../shell/description.js";
import { byId, setAttribute } from "../shell/dom.js";
import { followLayout } from "../shell/layout.js";
import { formatNumber } from "../shell/numbers.js";
import { titleOf, verdictOf } from "../shell/titles.js";
import { PaneCard } from "./pane-card.js";

/** @import { Store } from "../shell/store.js" */

/**
 * The ways to set a card, from the roomiest: the least width and height that each needs, and the
 * height that its header and footer take, in CSS pixels. panes.css has their classes.
 */
const FITTINGS = [
  { classes: "", width: 440, height: 200, chrome: 76 },
  { classes: "snug", width: 350, height: 200, chrome: 76 },
  { classes: "tight", width: 250, height: 160, chrome: 58 },
  { classes: "tight tiny", width: 0, height: 215, chrome: 93 },
  { classes: "tight slim", width: 250, height: 135, chrome: 46 },
  { classes: "tight slim narrow", width: 0, height: 135, chrome: 46 },
  { classes: "tight slim bare", width: 250, height: 0, chrome: 28 },
  { classes: "tight slim bare narrow", width: 0, height: 0, chrome: 28 },
];
/** While presenting, these come first. present.css has their classes. */
const LARGE_FITTINGS = [{ classes: "large", width: 340, height: 200, chrome: 74 }];
const NARROWEST_CARD = 170;
const LOW_CARD = 340;
/** A roomier card is chosen if its maze is at least this share of the size. */
const FAIR_SHARE = 0.96;

/**
 * The arrangement that shows the mazes largest.
 * @param {number} panes
 * @param {number} aspect
 * @param {{ width: number, height: number }} room
 */
function bestArrangement(panes, aspect, room) {
  const most = Math.max(Math.min(panes, Math.floor(room.width / NARROWEST_CARD)), 1);
  return Array.from({ length: most }, (_, index) => {
    const columns = index + 1;
    const [width, height] = [room.width / columns, room.height / Math.ceil(panes / columns)];
    const fits = [...("presenting" in document.body.dataset ? LARGE_FITTINGS : []), ...FITTINGS]
      .filter((fitting) => width >= fitting.width && height >= fitting.height)
      .map(({ classes, chrome }) => ({
        columns,
        classes,
        mazeWidth: Math.min(width, (height - chrome) * aspect),
      }));
    // In a low card, smaller type makes for a larger maze.
    const isLow = height < LOW_CARD && fits[0].classes !== "large";
    const slim = isLow && fits.find(({ classes }) => classes === "tight slim");
    return (
      fits.find(({ mazeWidth }) => !slim || mazeWidth >= FAIR_SHARE * slim.mazeWidth) ?? fits[0]
    );
  }).reduce((best, next) => (next.mazeWidth > best.mazeWidth ? next : best));
}

/**
 * @param {Store} store
 * @param {HTMLCanvasElement} canvas
 */
export function setUpPanes(store, canvas) {
  const grid = byId("panes");
  /** @type {PaneCard[]} */
  const cards = [];

  /** While panes play the carving of one maze, the first shows it for all. */
  let inCommon = false;

  const layOut = followLayout(store.engine, canvas, "watch", () => {
    const shown = inCommon ? cards.slice(0, 1) : cards;
    const room = grid.getBoundingClientRect();
    const { columns, classes } = bestArrangement(shown.length, store.report.aspect, room);
    grid.style.setProperty("--columns", String(columns));
    grid.className = inCommon ? `${classes} common` : classes;
    return shown.map(({ viewport }) => viewport);
  });
  new ResizeObserver(layOut).observe(grid);

  store.onScene((scene) => {
    for (const card of cards.splice(scene.gen.length)) card.element.remove();
    while (cards.length < scene.gen.length) {
      const card = new PaneCard(store, cards.length);
      cards.push(card);
      grid.append(card.element);
    }
    for (const card of cards) card.showScene();
    inCommon = cards.length > 1 && store.engine.send("state").carvesInCommon;
    layOut();
  });

  store.onStatus(({ panes, busy, playing, seeking, step, firstStep, carvesInCommon }) => {
    if (inCommon !== carvesInCommon) {
      inCommon = carvesInCommon;
      layOut();
    }
    setAttribute(byId("stage"), "aria-busy", String(busy));
    // In mid-seek the pictures stand still, so the counts beneath them do too.
    if (!seeking) panes.forEach((pane, index) => cards[index]?.showStatus(pane));
    if (busy) return;
    const { scene } = store;
    describeCanvas(
      `A ${mazeInWords(scene)}, ${playing ? "playing" : `at step ${formatNumber(step - firstStep)}`}`,
      ...panes
        .slice(0, scene.gen.length)
        .map((pane, index) =>
          [
            `${titleOf(store, "gen", scene.gen[index])}, then ${titleOf(store, "solve", scene.solve[index])}`,
            pane.start && pane.goal && `from ${pane.start} to ${pane.goal}`,
            verdictOf(pane, store.report.rough)[0].replace(/ ·|…/, ""),
          ]
            .filter(Boolean)
            .join(", "),
        ),
    );
  });
}
